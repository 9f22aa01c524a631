// A black mirror, ruled in light.
#include "distance.glsl"

const float CELL = 24.0;

void main() {
    float distance = ground_distance();
    vec2 cell = (v_eye.xy + v_direction.xy * distance) / CELL;
    vec2 pixel = fwidth(cell) * v_frame.y + 1e-5;
    vec2 away = abs(fract(cell) - 0.5) / pixel;
    vec2 line = (clamp(1.1 - away, 0.0, 1.0) * 0.7 + 0.3 / (1.0 + away * away * 0.12))
        * clamp(1.2 - pixel * 4.0, 0.0, 1.0);

    // Pulses of light run outward along it.
    float wave = fract(length(cell) * 0.035 - v_frame.x * 0.09);
    wave *= wave * wave * saturate((1.0 - wave) * 25.0);
    vec3 light = mix(v_marks[0], v_marks[1], wave * wave);
    colour = dithered(v_air + light * max(line.x, line.y) / (1.0 + distance * v_eye.w));
}
