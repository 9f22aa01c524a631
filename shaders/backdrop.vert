// The sky and the ground are two caps of a sphere at infinity.
#define PASS out
#include "backdrop.glsl"
#include "air.glsl"

in vec3 direction;
uniform sampler2D map;

const float MAP_METRES = 420.0;

void main() {
    float rise = above_horizon(direction);
    float height = max(eye.z - ground_height, 5.0);
    v_air = air_colour(direction);
    v_frame = vec3(clock, stroke, height * fog_rate);
#if defined(SKY)
    v_tint = wisps;
    vec2 layer = direction.xy / (abs(direction.z) + 0.16) * vec2(0.07, 0.15) + clock * vec2(0.002, 0.0);
    vec2 round_planet = direction.xy * exp(-rise) * 0.5;
    v_spot = vec3(horizon.w > 0.0 ? round_planet : layer, saturate(rise * 12.0));
#ifndef LAVISH
    // With no time to read the map at each pixel, a nebula is washed in by the vertices.
    v_air = mix(v_air, wisps.rgb, textureLod(map, v_spot.xy, 0.0).a * v_spot.z * wisps.a * step(0.01, horizon.w));
#endif
#elif defined(PLANET)
    // Its radius is 1, and its limb is the horizon.
    vec3 from_centre = horizon.xyz * inversesqrt(1.0 - horizon.w * horizon.w);
    float toward = -dot(direction, from_centre);
    float facing = sqrt(max(toward * toward - dot(from_centre, from_centre) + 1.0, 0.0));
    vec3 normal = direction * (toward - facing) + from_centre;
    float haze = (1.0 - facing) * (1.0 - facing);
    v_spot = vec3(normal.xy / (1.0 + normal.z) * 4.6 + clock * vec2(0.003, 0.001), 1.0 - haze);
    v_daylight = 0.3 + 0.7 * smoothstep(-0.3, 0.5, dot(normal, normalize(to_sun + horizon.xyz * 0.45)));
    v_air = mix(v_air, horizon_colour, haze * 0.6);
#else
    vec2 drift = clock * vec2(ground_drift, 0.0);
    v_spot = vec3(((eye.xy + drift) * -direction.z + direction.xy * height) / MAP_METRES, -direction.z);
    v_tint = vec4(mark_colours[0], 1.0);
#ifdef GRID
    v_pulse = mark_colours[1];
#endif
#endif
    gl_Position = to_clip * vec4(direction, 0.0);
    gl_Position.z = gl_Position.w * 0.9999;
}
