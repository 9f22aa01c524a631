#define PASS in
#include "ink.glsl"
#include "cutaway.glsl"
#include "fog.glsl"

out vec4 colour;  // multiplied by its opacity

void main() {
#ifdef SCENERY
    vec2 line = v_line;
#else
    vec3 line = v_line.xyz * gl_FragCoord.w;
#endif
    float inside = line.y + 0.5 - abs(line.x);
    float cover = saturate(inside);
    float ink = cover;
    float white = 0.0;
#ifdef NEON
    float glow = max(1.0 - abs(line.x) / (line.y * GLOW_REACH), 0.0);
    ink += glow * (0.1 + 0.32 * glow) * v_colour.a;
    white = 0.25 * v_colour.a * cover * cover;
#endif
#ifdef SCENERY
    float clear = scenery_clarity(v_haze);
    colour = vec4(v_air * (cover - cover * clear) + v_colour.rgb * (ink * clear), cover);
#else
    float clear = course_clarity(v_line.w);
    colour = vec4(FOG * (cover - cover * clear) + v_colour.rgb * (ink * clear) + white * clear, cover);

    // Speed splits a red line off one side of the ink, and a cyan one off the other.
    float fringe = saturate(inside + line.z) - cover;
    colour += fringe * (line.x < 0.0 ? vec4(0.6, 0.06, 0.2, 0.6) : vec4(0.0, 0.48, 0.6, 0.6));
#ifdef CUTAWAY
    colour *= step(0.0, outside_cutaway(v_cutaway, gl_FragCoord, v_kept));
#endif
#endif
}
