#include "camera.glsl"

// How much fog lies before a point of the course: it grows with distance, and with depth below
// the ball. This is linear enough for vertices to carry.
float course_haze(float distance, float height) {
    return (distance - fog_start) * fog_rate + 0.6 * saturate((fog_top - height) * fog_top_rate);
}

// The same for scenery, and how deep it stands in the layer on the ground.
vec2 scenery_haze(float distance, float height) {
    return vec2((distance - fog_start) * fog_rate + veil, (fog_top - height) * fog_top_rate);
}

// The share of a colour that comes through.
float clarity(float haze) {
    float far = max(haze, 0.0);
    return 1.0 / (1.0 + far + far * far);
}

// The course never vanishes altogether.
float course_clarity(float haze) { return 0.15 + 0.85 * clarity(haze); }

float scenery_clarity(vec2 haze) {
    float low = saturate(haze.y);
    return clarity(haze.x) * (1.0 - low * low);
}
