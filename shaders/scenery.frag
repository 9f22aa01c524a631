#include "cel.glsl"
#include "fog.glsl"
#include "weave.glsl"

in vec2 v_cell;
in vec3 v_air;
in vec3 v_view;
flat in vec4 v_first;
flat in vec4 v_step;
flat in vec4 v_widths;
flat in vec4 v_shade;
out vec4 colour;

void main() {
#if defined(PLAIN)
    float pattern = 0.0;
#elif defined(STRIPES)
    float pattern = stripes(v_cell, v_widths).x;
#else
    vec2 cover = stripes(v_cell, v_widths);
    vec2 sharp = sharpness(v_cell);
    vec2 pane = floor(v_cell);
    float chance = fract(dot(pane, vec2(0.7549, 0.5698)) + pane.x * pane.y * 0.3719);
    float dimmed = v_shade.a * mix(0.33, chance * chance, sharp.x * sharp.y);
    float pattern = cover.x * cover.y * (1.0 - dimmed);
#endif
    vec4 paint = v_first + v_step * pattern;
    // What glows shines through the shade and the fog.
    float dull = 1.0 - paint.a;
    float shade = (1.0 - cel_band(v_view.z)) * dull;
    float haze = (1.0 - scenery_clarity(v_view.xy)) * (0.1 + 0.9 * dull);
    float clear = (1.0 - haze) * (1.04 - 0.14 * dull * (1.0 - max(v_view.z, 0.0)));
    colour = vec4(v_air * haze + paint.rgb * (1.0 - v_shade.rgb * shade) * clear, 1.0);
}
