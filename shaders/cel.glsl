#include "camera.glsl"

uniform vec3 to_light;
uniform vec3 lit_tint;
uniform vec3 shade_tint;
uniform vec3 rim_tint;

// 0 in shade, 1 in full light, and one band between.
float cel_band(float facing) {
    float sharpness = 1.0 / (fwidth(facing) + 0.004);
    return 0.6 * saturate((facing - 0.08) * sharpness + 0.5)
        + 0.4 * saturate((facing - 0.52) * sharpness + 0.5);
}

// A trace of plain shading is kept, so that gentle slopes still show within a band.
vec3 cel_light(float band, float facing) {
    return mix(shade_tint, lit_tint, band) * (0.9 + 0.13 * facing);
}
