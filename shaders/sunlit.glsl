#include "camera.glsl"

uniform sampler2DShadow shadow_map;

// 0 in a cast shadow. Shadows fade out toward the edge of their map.
float sunlit(vec3 spot) {
    vec2 off_centre = abs(spot.xy - 0.5);
    float beyond_map = max(off_centre.x, off_centre.y) * 20.0 - 9.0;
    return min(texture(shadow_map, spot) + max(beyond_map, 0.0), 1.0);
}
