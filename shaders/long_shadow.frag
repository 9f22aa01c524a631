#include "fog.glsl"

in float v_haze;
flat in vec4 v_tint;
out vec4 colour;

void main() {
    colour = v_tint * clarity(v_haze);
}
