// A black mirror, ruled in light.
#define PASS in
#include "backdrop.glsl"
#include "fog.glsl"

out vec4 colour;

const float CELLS = 30.0;  // in the metres that a picture would cover

void main() {
    vec2 cell = v_spot.xy * (CELLS / max(v_spot.z, 1e-3));
    vec2 pixel = fwidth(cell) * v_frame.y + 1e-5;
    vec2 away = abs(fract(cell) - 0.5) / pixel;
    vec2 line = max(1.1 - away, 0.22 - away * 0.03) * clamp(1.1 - pixel * 4.0, 0.0, 1.0);

    // Pulses of light run outward along it.
    float wave = fract(length(cell) * 0.06 - v_frame.x * 0.12);
    wave *= wave * saturate(20.0 - wave * 20.0);
    vec3 light = mix(v_tint, v_pulse, wave * wave);
    colour = vec4(v_air + light * saturate(max(line.x, line.y)), 1.0);
}
