// The backs of faces, which show only through the cutaway. They make a cut wall look solid.
#define PASS in
#include "solid.glsl"
#include "cutaway.glsl"

out vec4 colour;

void main() {
    // Only there, or an eye that has strayed into a wall would see nothing else.
    if (distance(gl_FragCoord.xy, v_cutaway.xy) > v_cutaway.z) discard;
    if (outside_cutaway(v_cutaway, gl_FragCoord, v_kept) < 0.0) discard;
    colour = vec4(v_base * (1.0 - v_shade) * 0.6, 1.0);
}
