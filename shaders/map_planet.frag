// Seas, lands and weather, and a nebula.
#include "map.glsl"

float weather(vec2 spot) {
    vec2 swirl = vec2(noise_at(spot + 0.4).r, noise_at(spot.yx).r) - 0.5;
    spot += swirl * 0.13;
    return 0.75 * noise_at(spot * vec2(1.0, 2.0) + 0.2).g + 0.25 * noise_at(spot * vec2(3.0, 5.0)).b;
}

void main() {
    vec4 broad = noise_at(v_spot);
    vec4 fine = noise_at(v_spot * 4.0);
    float height = broad.g + (fine.b - 0.5) * 0.22;
    vec3 shade = mix(near_colour, far_colour, 0.6 * smoothstep(0.3, 0.58, height));
    shade = mix(shade, far_colour * vec3(1.2, 1.3, 1.05), 0.7 * smoothstep(0.545, 0.555, height));
    float upland = height + (fine.g - 0.5) * 0.2;
    vec3 soil = mark_colours[0] * (0.82 + 0.18 * smoothstep(0.48, 0.52, fine.g));
    soil = mix(soil, mark_colours[1], 0.5 * smoothstep(0.67, 0.68, upland) + 0.5 * smoothstep(0.75, 0.76, upland));
    shade = mix(shade, soil, smoothstep(0.583, 0.59, height));

    float cloud = weather(v_spot);
    shade *= 1.0 - 0.3 * smoothstep(0.54, 0.58, weather(v_spot + 0.004));
    float cover = 0.18 * smoothstep(0.45, 0.58, cloud) + 0.42 * smoothstep(0.545, 0.56, cloud)
        + 0.38 * smoothstep(0.59, 0.605, cloud);
    float nebula = smoothstep(0.38, 1.0, broad.b * 0.8 + fine.g * 0.2 + broad.r * 0.3 - 0.15);
    colour = vec4(mix(shade, mark_colours[2], cover), nebula);
}
