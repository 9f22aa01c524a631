#include "camera.glsl"

uniform sampler2DShadow shadow_map;

const float TEXEL = 1.0 / 2048.0;  // of the high tier's map, as in quality.py
const vec3 TAP = vec3(1.0, 0.4, 0.0) * TEXEL;
const vec3 TAP_ACROSS = vec3(-TAP.y, TAP.x, 0.0);

// 0 in a cast shadow. Shadows fade out toward the edge of their map.
float sunlit(vec3 spot) {
    vec2 off_centre = abs(spot.xy - 0.5);
    float beyond_map = max(off_centre.x, off_centre.y) * 20.0 - 9.0;
#ifdef FINE_SHADOWS
    // Blurring the texels' stairs, and sharpening what is left, gives a clean edge.
    float light = texture(shadow_map, spot + TAP) + texture(shadow_map, spot + TAP_ACROSS)
        + texture(shadow_map, spot - TAP) + texture(shadow_map, spot - TAP_ACROSS);
    light = saturate(light * 0.8 - 1.1);
#else
    float light = texture(shadow_map, spot);
#endif
    return min(light + max(beyond_map, 0.0), 1.0);
}
