// The strips along the edges of floors.
#define PASS out
#include "border.glsl"
#include "face.glsl"
#include "cel.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "shadow_spot.glsl"

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 facing = turned(pose.rotation, normal);
    gl_Position = lifted(point + facing * 0.004 * finish.x, facing, owner.x, 0.7);
    v_strip = vec4(finish.x, cell.y, course_haze(gl_Position.w, point.z), point.z - cutaway_floor());
    v_shadow = shadow_spot(point, facing);
    vec3 shade = mix(shade_tint, vec3(1.0), first.a);
    vec3 light = mix(shade, vec3(1.0), cel_band(dot(facing, to_light)));
    v_first = in_full_light(first).rgb * light;
    v_step = weave.y > 0.0 ? in_full_light(second).rgb * light - v_first : vec3(0.0);
    v_shade = 1.0 - shade / max(light, 1e-3);
    v_fog = fog_colour;
    v_fade = finish.yz;
    v_cutaway = cutaway_circle();
}
