#include "camera.glsl"

// Negative inside the hole that is cut, from the eye to the ball, in whatever hides it.
// The floor, and the foot of each wall, are spared.
float outside_cutaway(vec3 point) {
    vec3 sight = ball - eye;
    vec3 offset = point - eye;
    float along = dot(offset, sight) / dot(sight, sight);
    vec3 aside = offset - sight * along;
    float radius = cutaway * (0.15 + 0.85 * along);
    float spared = max(along - 0.93, min(ball.z, eye.z) - 0.2 - point.z);
    return max(dot(aside, aside) - radius * radius, spared);
}
