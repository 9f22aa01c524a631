// A sea of cloud from above: four layers of puffs, each shading the one below.
#include "map.glsl"

uniform sampler2D clouds;  // a layer in each channel

void main() {
    vec4 puffs = textureLod(clouds, v_spot + 0.5 / 1024.0, 0.0);
    vec4 sheltered = textureLod(clouds, v_spot + normalize(scenery_light.xy) * 0.009, 3.0);
    vec3 deep = near_colour * vec3(0.8, 0.88, 1.0);
    vec3 shade = deep;
    for (int layer = 0; layer < 4; layer++) {
        float height = float(layer + 1) / 4.0;
        vec3 top = mix(mark_colours[0], mark_colours[1], height * (1.05 - 0.2 * sheltered[layer]));
        shade = mix(mix(shade, deep, 0.34 * sheltered[layer]), top, puffs[layer]);
    }
    colour = vec4(shade, cirrus());
}
