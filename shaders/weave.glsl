#include "camera.glsl"

struct Woven {
    float second;  // the share of the second colour
    float seam;    // 1 on the lines between cells
};

// `weave` is each stripe's duty, whether they alternate, and the zigzag. Each stripe is averaged
// over the pixel, and fades to its mean where it would shimmer.
Woven woven(vec2 cell, vec4 weave, float scatter) {
    cell.y -= weave.w * abs(fract(cell.x) - 0.5);
    vec2 pixel = fwidth(cell) + 1e-5;
    vec2 inside = (weave.xy * 0.5 - abs(fract(cell) - 0.5)) / pixel;
    vec2 blur = clamp(pixel * 3.0 - 0.6, 0.0, 1.0);
    // A duty of 0 or 1 has no edges to soften.
    blur = max(blur, step(0.499, abs(weave.xy - 0.5)));
    vec2 stripe = mix(clamp(inside + 0.5, 0.0, 1.0), weave.xy, blur);
    float both = stripe.x * stripe.y;
    float second = mix(both, stripe.x + stripe.y - 2.0 * both, weave.z);
#ifdef SCENERY
    vec2 index = floor(cell);
    float chance = fract(dot(index, vec2(0.7549, 0.5698)) + index.x * index.y * 0.3719);
    return Woven(second * (1.0 - scatter * mix(chance * chance, 0.33, max(blur.x, blur.y))), 0.0);
#else
    vec2 line = clamp(0.008 / pixel + 0.7 - abs(inside), 0.0, 1.0) * (1.0 - blur);
    line *= min(0.02 / pixel + 0.15, 1.0);
    return Woven(second, max(line.x, line.y));
#endif
}
