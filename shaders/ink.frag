#define PASS in
#include "ink.glsl"
#include "cutaway.glsl"
#include "fog.glsl"

out vec4 colour;  // multiplied by its opacity

void main() {
    float inside = v_line.y + 0.5 - abs(v_line.x);
    float cover = saturate(inside);
    float ink = cover;
    float white = 0.0;
#ifdef NEON
    float glow = max(1.0 - abs(v_line.x) / (v_line.y * GLOW_REACH), 0.0);
    ink += glow * (0.1 + 0.32 * glow) * v_colour.a;
    white = 0.25 * v_colour.a * cover * cover;
#endif
#ifdef SCENERY
    float clear = scenery_clarity(v_haze);
    colour = vec4(v_air * (cover - cover * clear) + v_colour.rgb * (ink * clear), cover);
#else
    float clear = course_clarity(v_place.x);
    colour = vec4(v_air.rgb * (cover - cover * clear) + v_colour.rgb * (ink * clear) + white * clear, cover);

    // Speed splits a red line off one side of the ink, and a cyan one off the other.
    float fringe = saturate(inside + v_air.a) - cover;
    colour += fringe * (v_line.x < 0.0 ? vec4(0.6, 0.06, 0.2, 0.6) : vec4(0.0, 0.48, 0.6, 0.6));
#ifdef CUTAWAY
    colour *= step(0.0, outside_cutaway(v_cutaway, gl_FragCoord, v_place.y));
#endif
#endif
}
