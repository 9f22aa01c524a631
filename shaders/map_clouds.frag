// A sea of cloud from above: heaps of spheres, in three sizes.
#include "map.glsl"

vec3 chance(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.4131, 0.5377, 0.6793) + 0.17);
    mixed += dot(mixed, mixed.yzx + 19.7);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

// The height of the tallest dome here, in cells, and how squarely it faces the light.
vec2 domes(float cells) {
    vec2 spot = v_spot * cells;
    vec2 sunward = normalize(scenery_light.xy);
    vec2 tallest = vec2(0.0, -1.0);
    for (int index = 0; index < 9; index++) {
        vec2 cell = floor(spot) + vec2(index % 3 - 1, index / 3 - 1);
        vec3 drawn = chance(mod(cell, cells) + cells);
        vec2 offset = spot - cell - drawn.xy;
        float radius = 0.62 + 0.33 * drawn.z;
        float height = sqrt(max(radius * radius - dot(offset, offset), 0.0));
        float weight = smoothstep(-0.035, 0.035, height - tallest.x);
        tallest = vec2(max(height, tallest.x), mix(tallest.y, dot(offset, sunward) / radius, weight));
    }
    return tallest;
}

void main() {
    vec2 large = domes(7.0);
    vec2 medium = domes(19.0);
    vec2 small = domes(47.0);
    float swell = noise_at(v_spot).r - 0.5;
    float height = large.x * 0.9 + medium.x * 0.45 + small.x * 0.2 + swell * 1.1 - 1.02;
    float light = height + large.y * 0.22 + medium.y * 0.16 + small.y * 0.07;
    vec3 shade = mix(near_colour * vec3(0.72, 0.82, 0.98), mark_colours[0], smoothstep(-0.6, -0.05, light));
    float lit = 0.3 * smoothstep(-0.05, -0.02, light) + 0.3 * smoothstep(0.14, 0.17, light)
        + 0.4 * smoothstep(-0.15, 0.5, light);
    colour = vec4(mix(shade, mark_colours[1], lit), cirrus());
}
