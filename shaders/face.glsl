// A vertex of a painted face.
#include "place.glsl"
#include "theme.glsl"

in vec3 position;
in vec3 normal;
in vec2 cell;
in vec2 owner;   // slot, part
in vec4 first;   // colour, glow
in vec4 second;
in vec4 weave;
in vec4 finish;  // seams, scatter, gloss, drift; for a border: across, softness, opacity

vec4 in_full_light(vec4 paint) { return vec4(paint.rgb * mix(lit_tint, vec3(1.0), paint.a), paint.a); }

vec2 drifted_cell() { return cell + 0.25 * weave.z - vec2(0.0, fract(clock * finish.w)); }

// A duty of 0 or 1 has no edges.
vec2 has_stripes(vec2 duty) { return step(abs(duty - 0.5), vec2(0.499)); }
