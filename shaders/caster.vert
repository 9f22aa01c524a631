#include "place.glsl"

in vec3 position;
in vec2 owner;
uniform mat4 to_shadow;

void main() {
    vec3 spot = (to_shadow * vec4(placed(pose_of(owner.x), position), 1.0)).xyz;
    gl_Position = vec4(spot * 2.0 - 1.0, 1.0);
}
