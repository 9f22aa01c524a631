// A sea of cloud from above: layers of puffs, each shading the one below.
#include "map.glsl"

vec3 chance(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.4131, 0.5377, 0.6793) + 0.17);
    mixed += dot(mixed, mixed.yzx + 19.7);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

const int LAYERS = 4;

// How far inside a bank of round puffs a spot is. They grow where the layer's noise is high.
float puffs(vec2 spot, float cells, float layer, float least) {
    spot *= cells;
    float deepest = -1.0;
    for (int index = 0; index < 9; index++) {
        vec2 cell = floor(spot) + vec2(index % 3 - 1, index / 3 - 1);
        vec3 drawn = chance(mod(cell, cells) + layer * 7.0);
        float density = noise_at(cell / cells + layer * 0.012).g - least - layer * 0.062;
        float radius = density > 0.0 ? min(0.45 + density * 3.0 + drawn.z * 0.3, 1.0) : -1.0;
        deepest = max(deepest, radius - distance(spot, cell + 0.2 + 0.6 * drawn.xy));
    }
    return deepest / cells;
}

void main() {
    vec3 deep = near_colour * vec3(0.8, 0.88, 1.0);
    vec3 shade = deep;
    vec2 sunward = normalize(scenery_light.xy);
    for (float layer = 0.0; layer < LAYERS; layer++) {
        float inside = max(puffs(v_spot, 26.0, layer, 0.42), puffs(v_spot, 58.0, layer, 0.39));
        float sheltered = puffs(v_spot + sunward * 0.008, 26.0, layer, 0.41);
        float height = (layer + 1.0) / LAYERS;
        vec3 top = mix(mark_colours[0], mark_colours[1], height);
        shade = mix(shade, deep, 0.3 * smoothstep(-0.022, 0.008, sheltered));
        top = mix(top, mark_colours[0], 0.3 * smoothstep(-0.004, 0.02, sheltered) * (1.15 - height));
        shade = mix(shade, top, smoothstep(-0.0008, 0.0008, inside));
    }
    colour = vec4(shade, cirrus());
}
