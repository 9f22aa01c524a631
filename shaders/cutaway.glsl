#include "camera.glsl"

// A round hole is cut, on the screen, in whatever is nearer than the ball and not below it.

// Its centre and radius in pixels, and 1 over the depth at which it ends.
vec4 cutaway_circle() {
    vec4 clip = to_clip * vec4(ball, 1.0);
    float depth = max(clip.w, 0.4);
    return vec4((clip.xy / depth + 1.0) * half_size, cutaway * focal / depth, 1.0 / (depth - 0.3));
}

// The height below which nothing is cut.
float cutaway_floor() { return min(ball.z, eye.z) - 0.2; }

// Roughly the pixels from the hole's edge; negative inside it.
float outside_cutaway(vec4 circle, vec4 fragment, float above_floor) {
    vec2 aside = fragment.xy - circle.xy;
    float outside = (dot(aside, aside) - circle.z * circle.z) * 0.5 / (circle.z + 1e-6);
    return min(fragment.w - circle.w, above_floor) > 0.0 ? outside : 1e3;
}
