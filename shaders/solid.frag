#define PASS in
#include "solid.glsl"
#include "cel.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "sunlit.glsl"
#include "weave.glsl"

uniform sampler2D reflection;
out vec4 colour;

// The ball's shadow falls straight down, whatever the light, so that its height shows.
float under_ball(float aside_squared) {
    return saturate(min((0.27 - aside_squared) * 22.0, v_from_ball.z * -8.0)) * v_shade.a;
}

void main() {
#ifdef MIRRORED
    if (v_from_ball.z < v_mirror.w + 0.03) discard;
#endif
#ifdef CUTAWAY
    float hole = outside_cutaway(v_cutaway, gl_FragCoord, v_from_ball.z - v_extra.x);
    if (hole < 0.0) discard;
#endif
    vec2 cell = vec2(v_cell.x, v_cell.y - v_weave.w * abs(fract(v_cell.x) - 0.5));
    Stripes pattern = stripes(cell, v_weave.xy, v_extra.zw);
    float both = pattern.cover.x * pattern.cover.y;
    float second = both + (pattern.cover.x + pattern.cover.y - 3.0 * both) * v_weave.z;
    vec4 paint = mix(v_first, v_second, second);

    // Each tile is a touch brighter toward one corner, as glazed tiles are.
    vec2 in_tile = fract(cell * 2.0 - 0.5);
    paint.rgb *= 1.0 + (in_tile.y - in_tile.x) * pattern.sharp.y * v_weave.z * 0.04;
    vec2 seam_width = min(pattern.pixels * 0.005 + 0.25, 1.8);
    vec2 seams = min(seam_width + 0.5 - abs(pattern.inside), min(seam_width, 1.0)) * pattern.sharp;
    paint.rgb = mix(paint.rgb, v_seam.rgb, max(max(seams.x, seams.y), 0.0) * v_seam.a);
    float aside = dot(v_from_ball.xy, v_from_ball.xy);
    float band = cel_band(v_view.x) * sunlit(v_shadow);
    float beneath = under_ball(aside);
    vec3 shaded = cel_shaded(paint, v_shade.rgb, band * (1.0 - beneath), v_view.x);
    float clear = course_clarity(v_view.y);

    float glancing = saturate(1.0 - v_view.z * gl_FragCoord.w);
    shaded += saturate(glancing * 12.0 - 6.5) * v_extra.y;
    float sheen = v_fog.a * glancing * glancing * 0.5;
#ifdef GLOSSY
    vec3 mirrored = v_sheen;
#ifdef REFLECTS
    float on_mirror = saturate(3.0 - 25.0 * abs(v_from_ball.z - v_mirror.w)) * v_mirror.z;
    mirrored = mix(mirrored, texture(reflection, gl_FragCoord.xy * v_mirror.xy).rgb, on_mirror);
    sheen += 0.25 * v_fog.a * on_mirror * (1.0 - glancing * 0.6);
#endif
    shaded = mix(shaded, mirrored, sheen);
    vec2 from_sun = (gl_FragCoord.xy - v_streak.xy) * v_streak.zw;
    float streak = 1.0 / (1.0 + dot(from_sun, from_sun));
    shaded += v_sun * (streak * streak * band);
#ifdef NEON
    shaded += v_spill / (0.6 + aside + v_from_ball.z * v_from_ball.z);
#endif
#else
    clear *= 1.0 - sheen;
#endif
    shaded *= 1.0 - 0.14 * beneath;
#ifdef CUTAWAY
    shaded += saturate(3.0 - hole);
#endif
    colour = vec4(mix(v_fog.rgb, shaded, clear), 1.0);
}
