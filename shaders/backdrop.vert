// The sky and the ground are two caps of a sphere at infinity.
#include "air.glsl"

in vec3 direction;
out vec3 v_direction;
out vec3 v_air;

void main() {
    v_direction = direction;
    v_air = air_colour(direction);
    gl_Position = to_clip * vec4(direction, 0.0);
    gl_Position.z = gl_Position.w * 0.9999;
}
