#include "cel.glsl"

in vec2 v_place;
uniform float ground_shadows;
out vec4 colour;

void main() {
    float far = v_place.x * fog_rate;
    colour = vec4(shade_tint * 0.85, ground_shadows / (1.0 + far + 3.0 * far * far));
    gl_FragDepth = 0.75;
}
