#include "camera.glsl"

// Two sets of stripes make every pattern. Each is averaged over the pixel, and fades to its mean
// where it would shimmer.
struct Stripes {
    vec2 inside;  // pixels from the nearest edge; negative outside
    vec2 cover;
    vec2 sharp;   // 0 where they are too fine to show
    vec2 pixels;  // in a period
};

Stripes stripes(vec2 cell, vec2 duty, vec2 striped) {
    vec2 pixel = fwidth(cell) + 1e-5;
    vec2 pixels = 1.0 / pixel;
    vec2 inside = (duty * 0.5 - abs(fract(cell) - 0.5)) * pixels;
    vec2 sharp = clamp(1.6 - pixel * 3.0, vec2(0.0), striped);
    return Stripes(inside, mix(duty, clamp(inside + 0.5, 0.0, 1.0), sharp), sharp, pixels);
}
