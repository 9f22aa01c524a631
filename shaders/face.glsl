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

// Each set of stripes' duty, and how far they reach from their middles. With a duty of 0 or 1 they
// must have no edges.
vec4 stripe_widths() {
    return vec4(weave.xy, weave.xy * 0.5 + step(0.999, weave.xy) - step(weave.xy, vec2(0.001)));
}

// Where only one set of stripes has edges, makes it the first.
void across_stripes(inout vec2 spot, inout vec4 widths) {
    spot = weave.x < 1.0 ? spot : spot.yx;
    widths = weave.x < 1.0 ? widths : widths.yxwz;
}
