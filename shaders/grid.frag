// A black mirror, ruled in light.
#define PASS in
#include "backdrop.glsl"

out vec4 colour;

void main() {
    vec2 cell = v_spot.xy / v_spot.z;
    vec2 pixel = fwidth(cell) * v_frame.y + 1e-5;
    vec2 away = abs(fract(cell) - 0.5) / pixel;
    vec2 line = (max(0.88 - away, 0.0) + max(0.22 - away * 0.03, 0.0)) * max(1.05 - pixel * 3.8, 0.0);

    // Pulses of light run outward along it.
    float wave = fract(length(cell) * 0.06 - v_frame.x);
    wave *= wave * min(20.0 - wave * 20.0, 1.0);
    vec3 light = v_tint + v_pulse * (wave * wave);
    colour = vec4(v_air + light * max(line.x, line.y), 1.0);
}
