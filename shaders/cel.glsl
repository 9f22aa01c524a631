#include "camera.glsl"

// 0 in shade, 1 in full light, and one band between.
float cel_band(float facing) {
    const float SHARPNESS = 45.0;
    return 0.72 * saturate(facing * SHARPNESS - 0.08 * SHARPNESS)
        + 0.28 * saturate(facing * SHARPNESS - 0.45 * SHARPNESS);
}

// Shade deepens a colour as well as darkening it, or warm ones would turn grey.
vec3 deep_shade(vec3 tint, vec3 colour) { return tint * (0.72 + 0.38 * colour); }

// `paint` is the colour in full light, and its glow.
vec3 banded(vec4 paint, vec3 shade, float band) {
    return paint.rgb * mix(shade, vec3(1.0), max(band, paint.a));
}

// A trace of plain shading is kept, so that gentle slopes still show within a band.
float trace(float facing, float glow) { return 0.9 + 0.14 * max(facing, glow); }

vec3 cel_shaded(vec4 paint, vec3 shade, float band, float facing) {
    return banded(paint, shade, band) * trace(facing, paint.a);
}
