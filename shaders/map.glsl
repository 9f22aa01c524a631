// The start of the shaders that paint a theme's map, once. It tiles. Its colour is the ground's,
// and its alpha is how much of the sky is wisp.
#include "theme.glsl"

in vec2 v_spot;
uniform sampler2D noise;
out vec4 colour;

// Four fields round 0.5, each rougher than the last.
vec4 noise_at(vec2 spot) { return textureLod(noise, spot, 0.0); }

float cirrus() {
    float density = noise_at(v_spot).g + 0.25 * noise_at(v_spot * vec2(2.0, 5.0)).b - 0.125;
    return 0.55 * smoothstep(0.59, 0.61, density) + 0.45 * smoothstep(0.4, 0.85, density);
}
