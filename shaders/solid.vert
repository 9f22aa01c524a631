// The course and its props.
#define PASS out
#include "solid.glsl"
#include "face.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "shadow_spot.glsl"

uniform float picked;

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 facing = turned(pose.rotation, normal);
    gl_Position = lifted(point, facing, owner.x, 0.0);
    v_seam = vec4(seam_colour, finish.x);
    vec4 highlight = vec4(1.0, 0.1, 0.75, 1.0);
    float highlighted = owner.y == picked ? 0.6 + 0.15 * sin(clock * 6.0) : 0.0;
    v_first = mix(in_full_light(first), highlight, highlighted);
    v_second = mix(in_full_light(second), highlight, highlighted);
    v_cell = drifted_cell();
    v_weave = weave;
    v_from_ball = point - ball;
    v_shadow = shadow_spot(point, facing);
    v_view = vec3(dot(facing, to_light), course_haze(gl_Position.w, point.z), dot(facing, eye - point));
    // Shade deepens a colour as well as darkening it, or warm ones would turn grey.
    v_shade = vec4(shade_tint * (0.72 + 0.38 * first.rgb), step(0.15, facing.z));
    v_fog = vec4(fog_colour, finish.z);
    v_cutaway = cutaway_circle();
    v_extra = vec4(cutaway_floor() - ball.z, finish.x == 0.0 ? 0.3 * finish.z * step(abs(facing.z), 0.9) : 0.0, has_stripes(weave.xy));
#ifdef GLOSSY
    v_sheen = sheen_colour;
    vec4 sun = to_clip * vec4(reflect(normalize(to_level_sun + vec3(0.0, 0.0, 0.1)), facing), 0.0);
    float in_view = saturate(sun.w * 3.0 - 0.3) * step(0.9, facing.z) * finish.z;
    v_streak = vec4((sun.xy / max(sun.w, 0.1) + 1.0) * half_size, vec2(5.0, 1.7) / focal);
    v_sun = sun_colour * in_view * (0.3 + 0.5 * neon) * (1.0 - 0.75 * mirror_strength);
    v_spill = ball_colours[2] * neon * 0.16;
    v_mirror = vec4(0.5 / half_size, mirror_strength * step(0.995, facing.z), mirror_height - ball.z);
#endif
}
