#include "camera.glsl"

in vec4 v_tint;
in vec2 v_mark;
out vec4 colour;  // multiplied by its opacity

void main() {
    // It tapers as it fades.
    float strength = saturate(v_mark.y);
    float inside = saturate((strength - abs(v_mark.x)) / (fwidth(v_mark.x) + 0.15));
    colour = vec4(v_tint.rgb, 1.0) * (inside * v_tint.a * strength);
}
