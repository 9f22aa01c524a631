// Scenery pressed flat on the ground, along the light of a low sun.
#include "place.glsl"
#include "air.glsl"

in vec3 position;
in vec2 owner;
uniform float ground_height;
out vec2 v_place;  // distance, length of the shadow so far

void main() {
    vec3 point = placed(pose_of(owner.x), position);
    float height = max(point.z - ground_height, 0.0);
    vec3 flattened = vec3(point.xy - normalize(to_sun.xy) * height * 2.6, ground_height);
    v_place = vec2(distance(flattened, eye), height);
    gl_Position = to_clip * vec4(flattened, 1.0);
    // One depth for all, so that where shadows overlap only the first is blended.
    gl_Position.z = gl_Position.w * 0.5;
}
