// The sky and the ground are two caps of a sphere at infinity.
#define PASS out
#include "backdrop.glsl"
#include "air.glsl"

in vec3 direction;

void main() {
    v_direction = direction;
    v_air = air_colour(direction);
    v_rise = above_horizon(direction);
    v_eye = vec4(eye.xy, max(eye.z - ground_height, 5.0), fog_rate);
    v_frame = vec2(clock, stroke);
    v_wisps = wisps;
    v_marks = mark_colours;
    v_tints = mat3(near_colour, far_colour, horizon_colour);
    float centre = inversesqrt(1.0 - horizon.w * horizon.w);
    v_planet = vec4(horizon.xyz * centre, centre * centre - 1.0);
    v_daylight = normalize(to_sun + horizon.xyz * 0.25);
    gl_Position = to_clip * vec4(direction, 0.0);
    gl_Position.z = gl_Position.w * 0.9999;
}
