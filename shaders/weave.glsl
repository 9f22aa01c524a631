// Two sets of stripes make every pattern.

// 0 where they are too fine to show.
vec2 sharpness(vec2 cell) { return clamp(1.6 - fwidth(cell) * 3.0, 0.0, 1.0); }

// How much of the pixel each set covers. It fades to its mean where it would shimmer.
vec2 stripes(vec2 cell, vec4 widths) {
    vec2 inside = (widths.zw - abs(fract(cell) - 0.5)) / (fwidth(cell) + 1e-5);
    return mix(widths.xy, clamp(inside + 0.5, 0.0, 1.0), sharpness(cell));
}
