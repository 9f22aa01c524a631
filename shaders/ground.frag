// The theme's picture, on a plain or on a planet.
#define PASS in
#include "backdrop.glsl"
#include "fog.glsl"

uniform sampler2D ground;
out vec4 colour;

void main() {
#ifdef PLANET
    colour = vec4(mix(v_air, texture(ground, v_spot.xy).rgb * v_daylight, v_spot.z), 1.0);
#else
    float depth = 1.0 / max(v_spot.z, 1e-3);
    // Toward the horizon, where it would be a blur, it gives way to haze.
    float clear = clarity(depth * v_frame.z + v_frame.w - 0.1) * saturate(v_spot.z * 7.0 - 0.45);
    colour = vec4(mix(v_air, texture(ground, v_spot.xy * depth).rgb, clear), 1.0);
#endif
}
