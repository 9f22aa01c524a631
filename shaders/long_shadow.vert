// Scenery pressed flat on the ground, along the light of a low sun.
#include "place.glsl"
#include "theme.glsl"

in vec3 position;
in vec2 owner;
out float v_haze;
flat out vec4 v_tint;

const float LENGTH = 2.6;  // of a shadow, in heights

void main() {
    vec3 point = placed(pose_of(owner.x), position);
    float height = max(point.z - ground_height, 0.0);
    vec3 flattened = vec3(point.xy - normalize(to_sun.xy) * height * LENGTH, ground_height);
    v_haze = distance(flattened, eye) * fog_rate;
    v_tint = vec4(shade_tint * 0.85, 1.0) * ground_shadows;
    gl_Position = to_clip * vec4(flattened, 1.0);
    // One depth for all, so that where shadows overlap only the first is blended.
    gl_Position.z = 0.0;
}
