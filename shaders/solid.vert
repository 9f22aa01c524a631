// The course and its props.
#define PASS out
#include "solid.glsl"
#include "face.glsl"
#include "cel.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "shadow_spot.glsl"

uniform float picked;

const vec4 HIGHLIGHT = vec4(1.0, 0.1, 0.75, 1.0);

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 facing = turned(pose.rotation, normal);
    gl_Position = lifted(point, facing, owner.x, 0.0);
    float gloss = finish.z;
    float squarely = dot(facing, to_light);
#ifdef ROUNDED
    float band = 1.0;
    v_facing = squarely;
#else
    float band = cel_band(squarely);
#endif

    float highlighted = owner.y == picked ? 0.6 + 0.15 * sin(clock * 6.0) : 0.0;
    vec4 one = mix(in_full_light(first), HIGHLIGHT, highlighted);
    vec4 other = mix(in_full_light(second), HIGHLIGHT, highlighted);
    vec3 shade = deep_shade(shade_tint, first.rgb);
    v_base = banded(one, shade, band);
    v_step = banded(other, shade, band) - v_base;
    v_shade = 1.0 - shade / max(mix(shade, vec3(1.0), band), 1e-3);
    v_cell = drifted_cell();
#ifdef TILES
    v_base += v_step * 0.5;
    v_step *= -2.0;
    v_seam = (banded(vec4(seam_colour, one.a), shade, band) - v_base) * finish.x;
#else
    v_widths = stripe_widths();
    v_weave = vec4(one.a, other.a - one.a, weave.zw);
#endif
#ifdef STRIPES
    across_stripes(v_cell, v_widths);
#endif
    v_eye_height = dot(facing, eye - point);
    v_gloss = gloss * vec2(0.5, finish.x == 0.0 && abs(facing.z) <= 0.9 ? 0.3 : 0.0);
    v_view = vec2(course_haze(gl_Position.w, point.z), trace(squarely, one.a));
    v_fog = fog_colour;

#ifdef SHADOWS
    v_shadow = shadow_spot(point, facing);
#endif
#ifdef CUTAWAY
    v_cutaway = cutaway_circle();
    v_kept = point.z - cutaway_floor();
#endif
#ifdef MIRRORED
    v_kept = point.z - mirror_height - 0.03;
#endif
#ifdef GLOSSY
    // Sheen and fog are laid on as one.
    v_fog = mix(fog_colour, sheen_colour, saturate(gloss * 2.0) * 0.9 * clarity(veil * 8.0));
    vec4 sun = to_clip * vec4(reflect(normalize(to_level_sun + vec3(0.0, 0.0, 0.1)), facing), 0.0);
    float in_view = saturate(sun.w * 3.0 - 0.3) * step(0.9, facing.z) * gloss * band;
    v_streak = (gl_Position.xy - sun.xy / max(sun.w, 0.1) * gl_Position.w) * half_size * vec2(5.0, 1.7) / focal;
    v_sun = sun_colour * in_view * (0.3 + 0.5 * neon) * (1.0 - 0.75 * mirror_strength);
#endif
#ifdef REFLECTS
    v_off_mirror = (point.z - mirror_height) * 25.0;
    v_mirror = vec3(0.5 / half_size, step(0.995, facing.z));
#endif
}
