// Salt flats under a film of water.
#include "distance.glsl"

void main() {
    float distance = ground_distance();
    vec2 spot = v_eye.xy + v_direction.xy * distance;
    float height = textureLod(noise, spot * vec2(0.0007, 0.0011), 0.0).r;
    float clear = 1.0 / (1.0 + distance * distance * v_eye.w * v_eye.w * 2.0);
    vec3 shade = mix(v_air, v_marks[0], smoothstep(0.535, 0.55, height) * clear * 0.5);
    colour = dithered(mix(shade, v_marks[1], smoothstep(0.66, 0.675, height) * clear * 0.6));
}
