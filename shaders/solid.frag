#define PASS in
#include "solid.glsl"
#include "cel.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "sunlit.glsl"
#include "weave.glsl"

uniform sampler2D reflection;
out vec4 colour;

#ifdef TILES
// A chequer's colour, and its glow.
vec4 painted() {
    vec2 pixel = fwidth(v_cell) + 1e-5;
    vec2 pixels = 1.0 / pixel;
    vec2 inside = (0.25 - abs(fract(v_cell) - 0.5)) * pixels;
    vec2 side = clamp(inside, -0.5, 0.5);
    float sharp = saturate(1.6 - 2.6 * (pixel.x + pixel.y));
    float pattern = side.x * side.y;
#ifdef GLAZED
    // Each tile is a touch brighter toward one corner.
    vec2 in_tile = fract(v_cell * 2.0 - 0.5);
    pattern += (in_tile.x - in_tile.y) * 0.07;
#endif
    vec2 seams = pixels * 0.0042 - abs(inside);
    float seam = saturate(max(seams.x, seams.y) + 0.66);
    return vec4(v_base + v_step * (pattern * sharp) + v_seam * (seam * sharp), 0.0);
}
#else
vec4 painted() {
#ifdef STRIPES
    float pattern = stripes(v_cell, v_widths).x;
#elif defined(SQUARES)
    vec2 cover = stripes(v_cell, v_widths);
    float pattern = cover.x * cover.y;
#else
    vec2 cover = stripes(v_cell - vec2(0.0, v_weave.w * abs(fract(v_cell.x) - 0.5)), v_widths);
    float both = cover.x * cover.y;
    float pattern = both + (cover.x + cover.y - 3.0 * both) * v_weave.z;
#endif
    return vec4(v_base, v_weave.x) + vec4(v_step, v_weave.y) * pattern;
}
#endif

void main() {
#ifdef MIRRORED
    if (v_kept < 0.0) discard;
#endif
#ifdef CUTAWAY
    float hole = outside_cutaway(v_cutaway, gl_FragCoord, v_kept);
    if (hole < 0.0) discard;
#endif
    vec4 paint = painted();
    float light = 1.0;
#ifdef SHADOWS
    light = sunlit(v_shadow);
#endif
#ifdef ROUNDED
    light *= cel_band(v_facing);
#endif
#if defined(SHADOWS) || defined(ROUNDED)
    paint.rgb -= paint.rgb * v_shade * ((1.0 - light) * (1.0 - paint.a));
#endif

    float clear = course_clarity(v_view.x);
    float glancing = max(1.0 - v_eye_height * gl_FragCoord.w, 0.0);
#if defined(ROUNDED) && defined(WEAVE)
    paint.rgb += saturate(glancing * 12.0 - 6.5) * v_gloss.y;
#endif
#ifdef GLOSSY
    float sheen = v_gloss.x * glancing * glancing;
#ifdef REFLECTS
    float on_mirror = saturate(3.0 - abs(v_off_mirror)) * v_mirror.z;
    float mirrored = (sheen + v_gloss.x * (0.5 - glancing * 0.3)) * on_mirror;
    paint.rgb = mix(paint.rgb, texture(reflection, gl_FragCoord.xy * v_mirror.xy).rgb, mirrored);
    sheen -= sheen * on_mirror;
#endif
    clear -= clear * sheen;
    vec2 from_sun = v_streak * gl_FragCoord.w;
    float falloff = 1.0 + dot(from_sun, from_sun);
    paint.rgb += v_sun * (light / (falloff * falloff));
#endif
#ifdef CUTAWAY
    paint.rgb += saturate(3.0 - hole);
#endif
    colour = vec4(paint.rgb * (clear * v_view.y) + v_fog * (1.0 - clear), 1.0);
}
