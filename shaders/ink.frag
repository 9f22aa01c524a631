#define PASS in
#include "ink.glsl"
#include "cutaway.glsl"
#include "fog.glsl"

out vec4 colour;  // multiplied by its opacity

float covered(float across) { return saturate(v_line.y + 0.5 - abs(across)); }

void main() {
    float cover = covered(v_line.x);
    float glow = saturate(1.0 - abs(v_line.x) / (v_line.y * GLOW_REACH));
    vec3 halo = v_colour.rgb * (glow * glow * 0.4 * v_colour.a);
#ifdef SCENERY
    float clear = scenery_clarity(v_haze);
    colour = vec4(mix(v_air, v_colour.rgb, clear) * cover + halo * clear, cover);
#else
    float clear = course_clarity(v_place.x);
    vec3 core = v_colour.rgb + 0.25 * v_colour.a * cover;
    colour = vec4(mix(v_air.rgb, core, clear) * cover + halo * clear, cover);

    // Speed splits a red and a cyan line off the ink.
    vec2 fringes = max(vec2(covered(v_line.x + v_air.a), covered(v_line.x - v_air.a)) - cover, 0.0);
    colour += fringes.x * vec4(0.6, 0.06, 0.2, 0.6) + fringes.y * vec4(0.0, 0.48, 0.6, 0.6);
    colour *= step(0.0, outside_cutaway(v_cutaway, gl_FragCoord, v_place.y));
#endif
}
