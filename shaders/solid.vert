#include "place.glsl"
#include "air.glsl"

in vec3 position;
in vec3 normal;
in vec2 cell;
in vec2 owner;   // slot, part
in vec4 first;   // colour, glow
in vec4 second;
in vec4 weave;
in vec4 finish;  // seams, scatter, gloss, drift; for a border: across, softness, opacity

uniform vec3 scenery_light;
out vec2 v_cell;
flat out vec4 v_first;
flat out vec4 v_second;
flat out vec4 v_weave;
flat out vec3 v_finish;

#ifdef SCENERY
out vec3 v_air;
out vec3 v_place;  // distance, height, how squarely it faces the light
#else
uniform float picked;
out vec3 v_point;
out vec3 v_normal;
#endif
#ifdef BORDER
out float v_across;
#endif

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 facing = turned(pose.rotation, normal);
    v_cell = cell + 0.25 * weave.z - vec2(0.0, fract(clock * finish.w));
    v_first = first;
    v_second = second;
    v_weave = weave;
    v_finish = finish.xyz;
#ifdef SCENERY
    vec3 sight = point - eye;
    v_air = air_colour(normalize(sight) * vec3(1.0, 1.0, upright));
    v_place = vec3(length(sight), point.z, dot(facing, scenery_light));
    gl_Position = to_clip * vec4(point, 1.0);
#else
    if (owner.y == picked) {
        vec4 highlight = vec4(1.0, 0.1, 0.75, 1.0);
        float share = 0.6 + 0.15 * sin(clock * 6.0);
        v_first = mix(first, highlight, share);
        v_second = mix(second, highlight, share);
    }
    v_point = point;
    v_normal = facing;
#ifdef BORDER
    v_across = finish.x;
    gl_Position = lifted(point + facing * 0.004 * finish.x, facing, owner.x, 0.7);
#else
    gl_Position = lifted(point, facing, owner.x, 0.0);
#endif
#endif
}
