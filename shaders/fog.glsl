#include "camera.glsl"

// The root of the share of the course's colour that comes through the fog, which grows with
// distance and with depth below the ball. This is linear enough for vertices to carry.
float course_haze(float distance, float height) {
    return 1.0 - 0.4 * (distance - fog_start) * fog_rate - 0.24 * saturate((fog_top - height) * fog_top_rate);
}

// The share of a colour that comes through.
float clarity(float haze) {
    float far = max(haze, 0.0);
    return 1.0 / (1.0 + far + far * far);
}

// The share of scenery's that comes through the distance, and how deep it is in the ground's layer.
vec2 scenery_haze(float distance, float height) {
    return vec2(clarity((distance - fog_start) * fog_rate + veil), (fog_top - height) * fog_top_rate);
}

// The course never vanishes altogether.
float course_clarity(float haze) {
    float root = clamp(haze, 0.42, 1.0);
    return root * root;
}

float scenery_clarity(vec2 haze) {
    float low = saturate(haze.y);
    return haze.x * (1.0 - low * low);
}
