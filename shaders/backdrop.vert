// The sky and the ground are two caps of a sphere at infinity.
#define PASS out
#include "backdrop.glsl"
#include "air.glsl"
#include "fog.glsl"

in vec3 direction;

const float PICTURE_METRES = 420.0;
const float CELLS = 30.0;  // of the grid, in those

void main() {
    float rise = above_horizon(direction);
    float height = max(eye.z - ground_height, 5.0);
    v_air = air_colour(direction);
    gl_Position = to_clip * vec4(direction, 0.0);
    gl_Position.z = gl_Position.w * 0.9999;
#if defined(SKY)
    vec2 layer = direction.xy / (abs(direction.z) + 0.16) * vec2(0.07, 0.15) + clock * vec2(0.002, 0.0);
    vec2 round_planet = direction.xy / max(1.0 + direction.z, 0.2) * 0.5;
    v_spot = horizon.w > 0.0 ? round_planet : layer;
    v_share = sky_tint * saturate(rise * 12.0) * (1.0 - v_air);
#elif defined(PLANET)
    // Its limb is the horizon, but it is mapped and lit as if seen from far off, which spreads
    // its picture evenly over the view.
    vec3 aside = direction - horizon.xyz * dot(direction, horizon.xyz);
    vec3 outward = aside / max(length(aside), 1e-4);
    float slope = asin(saturate(acos(saturate(-dot(direction, horizon.xyz))) / acos(horizon.w)));
    float haze = pow(saturate(1.0 - cos(slope)), 2.5);
    vec3 normal = outward * sin(slope) + horizon.xyz * cos(slope);
    float clear = 0.74 * (1.0 - haze) / (1.0 + veil);
    v_spot = outward.xy * slope * 0.5 + clock * vec2(0.003, 0.001);
    v_share = clear * (0.3 + 0.7 * smoothstep(-0.35, 0.85, dot(normal, to_sun)));
    v_air = mix(v_air, horizon_colour, haze * 0.6) * (1.0 - clear);
#else
    float down = -direction.z;
    vec2 spot = ((eye.xy + clock * vec2(ground_drift, 0.0)) * down + direction.xy * height) / PICTURE_METRES;
#ifdef GRID
    v_spot = vec3(spot * CELLS, max(down, 1e-3));
    v_tint = line_colour / (1.0 + veil);
    v_pulse = pulse_colour / (1.0 + veil) - v_tint;
    v_frame = vec2(fract(clock * 0.12), stroke);
#else
    // Its corners are moved out onto a plane, so that perspective lays the picture on that.
    gl_Position /= down;
    v_spot = spot / down;
    // Toward the horizon, where it would be a blur, it gives way to haze.
    v_share = clarity(height * fog_rate / down + veil - 0.1) * saturate(down * 6.0 - 0.45);
    v_air *= 1.0 - v_share;
#endif
#endif
}
