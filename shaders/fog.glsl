#include "camera.glsl"

uniform vec3 fog_colour;

// How much of the air's colour a point takes, from its distance and its depth in the layer.
float fog_share(float distance, float height) {
    float far = max(distance - fog_start, 0.0) * fog_rate;
    float low = saturate((fog_top - height) * fog_top_rate);
#ifdef SCENERY
    return 1.0 - (1.0 - veil) * (1.0 - low * low) / (1.0 + far + far * far);
#else
    // The course never vanishes altogether.
    return 0.85 - 0.85 * (1.0 - 0.55 * low) / (1.0 + far + far * far);
#endif
}
