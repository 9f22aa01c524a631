#include "camera.glsl"

// 0 in shade, 1 in full light, and one band between.
float cel_band(float facing) {
    const float SHARPNESS = 45.0;
    return 0.72 * saturate(facing * SHARPNESS - 0.08 * SHARPNESS)
        + 0.28 * saturate(facing * SHARPNESS - 0.45 * SHARPNESS);
}

// `paint` is the colour in full light, and its glow. A trace of plain shading is kept, so that
// gentle slopes still show within a band.
vec3 cel_shaded(vec4 paint, vec3 shade, float band, float facing) {
    return paint.rgb * mix(shade, vec3(1.0), max(band, paint.a)) * (0.9 + 0.14 * max(facing, paint.a));
}
