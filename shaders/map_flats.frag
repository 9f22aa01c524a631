// Bars of salt in still water, each ringed by the marks of old tides.
#include "map.glsl"

void main() {
    float height = noise_at(v_spot).r;
    float tide = smoothstep(0.36, 0.5, abs(fract(height * 16.0) - 0.5)) * smoothstep(0.3, 0.55, height);
    vec3 shade = mix(near_colour, mark_colours[2], smoothstep(0.3, 0.6, height));
    shade = mix(shade, mark_colours[1], tide * 0.4);
    shade = mix(shade, mark_colours[0], smoothstep(0.622, 0.628, height));
    colour = vec4(mix(shade, mark_colours[1], smoothstep(0.72, 0.726, height)), cirrus());
}
