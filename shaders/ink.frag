#include "cutaway.glsl"
#include "fog.glsl"

noperspective in vec3 v_line;
in vec4 v_point;
flat in vec3 v_colour;
#ifdef SCENERY
in vec3 v_air;
#endif
uniform float neon;
out vec4 colour;  // multiplied by its opacity

float covered(float across) { return saturate(v_line.y + 0.5 - abs(across)); }

void main() {
    float fog = fog_share(v_point.w, v_point.z);
    float cover = covered(v_line.x);
    float glow = saturate(1.0 - abs(v_line.x) / v_line.z);
    vec3 core = mix(v_colour, vec3(1.0), neon * 0.45 * cover);
    vec3 halo = v_colour * (glow * glow * 0.42 * neon * (1.0 - fog));
#ifdef SCENERY
    colour = vec4(mix(mix(v_colour, core, 0.3), v_air, fog) * cover + halo * 0.7, cover);
#else
    colour = vec4(mix(core, fog_colour, fog) * cover + halo, cover);

    // Toward the sides of the picture, speed splits a red and a cyan line off the ink.
    vec2 off_centre = gl_FragCoord.xy / half_size - 1.0;
    float split = fringe * stroke * min(dot(off_centre, off_centre) * 1.5, 1.0);
    vec2 fringes = max(vec2(covered(v_line.x + split), covered(v_line.x - split)) - cover, 0.0);
    colour += 0.7 * (fringes.x * vec4(1.0, 0.1, 0.35, 1.0) + fringes.y * vec4(0.0, 0.8, 1.0, 1.0));

    float shown = step(0.0, outside_cutaway(v_point.xyz));
    colour *= upright > 0.0 ? shown : step(mirror_height + 0.03, v_point.z);
#endif
}
