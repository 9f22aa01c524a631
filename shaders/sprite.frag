#include "camera.glsl"

in vec2 v_corner;
flat in vec4 v_tint;
flat in vec4 v_form;
flat in float v_haloed;
out vec4 colour;  // multiplied by its opacity

void main() {
    vec2 roots = sqrt(abs(v_corner));
    float star = roots.x + roots.y;
    float radius = mix(length(v_corner), star * star, v_form.z);
    float shape = saturate((1.0 - radius) * v_form.x) * saturate((radius - v_form.y) * v_form.x);
    shape *= mix(1.0, shape * shape, v_haloed) * v_tint.a;
    colour = vec4(v_tint.rgb, v_form.w) * shape;
}
