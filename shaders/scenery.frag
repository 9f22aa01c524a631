#include "cel.glsl"
#include "fog.glsl"
#include "weave.glsl"

in vec2 v_cell;
in vec3 v_air;
in vec3 v_view;
flat in vec4 v_first;
flat in vec4 v_second;
flat in vec4 v_weave;
flat in vec4 v_shade;
out vec4 colour;

void main() {
#ifdef PLAIN
    vec4 paint = v_first;
#else
    Stripes pattern = stripes(v_cell, v_weave.xy, v_weave.zw);
    vec2 pane = floor(v_cell);
    float chance = fract(dot(pane, vec2(0.7549, 0.5698)) + pane.x * pane.y * 0.3719);
    float dimmed = v_shade.a * mix(0.33, chance * chance, pattern.sharp.x * pattern.sharp.y);
    vec4 paint = mix(v_first, v_second, pattern.cover.x * pattern.cover.y * (1.0 - dimmed));
#endif
    vec3 shaded = cel_shaded(paint, v_shade.rgb, cel_band(v_view.z), v_view.z);
    // What glows shines through the fog.
    colour = vec4(mix(v_air, shaded, max(scenery_clarity(v_view.xy), paint.a * 0.9)), 1.0);
}
