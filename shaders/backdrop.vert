// The sky and the ground are two caps of a sphere at infinity.
#define PASS out
#include "backdrop.glsl"
#include "air.glsl"

in vec3 direction;

const float PICTURE_METRES = 420.0;

void main() {
    float rise = above_horizon(direction);
    float height = max(eye.z - ground_height, 5.0);
    v_air = air_colour(direction);
    v_frame = vec4(clock, stroke, height * fog_rate, veil);
#if defined(SKY)
    v_tint = sky_tint;
    vec2 layer = direction.xy / (abs(direction.z) + 0.16) * vec2(0.07, 0.15) + clock * vec2(0.002, 0.0);
    vec2 round_planet = direction.xy / max(1.0 + direction.z, 0.2) * 0.5;
    v_spot = vec3(horizon.w > 0.0 ? round_planet : layer, saturate(rise * 12.0));
#elif defined(PLANET)
    // Its limb is the horizon, but it is mapped and lit as if seen from far off, which spreads
    // its picture evenly over the view.
    vec3 aside = direction - horizon.xyz * dot(direction, horizon.xyz);
    vec3 outward = aside / max(length(aside), 1e-4);
    float slope = asin(saturate(acos(saturate(-dot(direction, horizon.xyz))) / acos(horizon.w)));
    float haze = pow(saturate(1.0 - cos(slope)), 2.5);
    vec3 normal = outward * sin(slope) + horizon.xyz * cos(slope);
    v_spot = vec3(outward.xy * slope * 0.5 + clock * vec2(0.003, 0.001), 0.74 * (1.0 - haze) / (1.0 + veil));
    v_daylight = 0.3 + 0.7 * smoothstep(-0.35, 0.85, dot(normal, to_sun));
    v_air = mix(v_air, horizon_colour, haze * 0.6);
#else
    vec2 drift = clock * vec2(ground_drift, 0.0);
    v_spot = vec3(((eye.xy + drift) * -direction.z + direction.xy * height) / PICTURE_METRES, -direction.z);
    v_tint = line_colour / (1.0 + veil);
#ifdef GRID
    v_pulse = pulse_colour / (1.0 + veil);
#endif
#endif
    gl_Position = to_clip * vec4(direction, 0.0);
    gl_Position.z = gl_Position.w * 0.9999;
}
