// Widens an edge into a quad on the screen. Its soft sides hide the stairs of the faces beneath.
#define PASS out
#include "ink.glsl"
#include "place.glsl"
#include "air.glsl"
#include "cutaway.glsl"
#include "fog.glsl"

in vec3 here;
in vec3 there;
in vec3 one_side;  // the normals of the edge's two faces
in vec3 other_side;
in vec3 colour;
in vec3 edge;    // slot, kind, corner of the quad

const float CONCAVE = 1.0;
const float CURVED = 2.0;
const float WIDTH = 0.011;  // metres either side, between the least and most pixels

void main() {
    Pose pose = pose_of(edge.x);
    vec3 start = placed(pose, here);
    vec3 end = placed(pose, there);
    vec3 sight = eye - start;
    float fronts = step(0.0, dot(turned(pose.rotation, one_side), sight))
        + step(0.0, dot(turned(pose.rotation, other_side), sight));
    bool seen = edge.y == CONCAVE ? fronts == 2.0 : edge.y == CURVED ? fronts == 1.0 : fronts > 0.0;

#ifdef SCENERY
    // Unless it is neon, scenery has ink only to smooth its outline.
    seen = seen && (neon > 0.0 || fronts == 1.0);
#endif

    // Whatever lies behind the eye is cut off first, as it has no place on the screen.
    vec4 start_clip = to_clip * vec4(start, 1.0);
    vec4 end_clip = to_clip * vec4(end, 1.0);
    float closest = near * 1.3;
    float cut = saturate((closest - start_clip.w) / (end_clip.w - start_clip.w + 1e-9));
    vec2 kept = vec2(start_clip.w < closest ? cut : 0.0, end_clip.w < closest ? cut : 1.0);
    vec4 a = mix(start_clip, end_clip, kept.x);
    vec4 b = mix(start_clip, end_clip, kept.y);
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * half_size + 1e-7);

    bool at_end = edge.z > 1.5;
    float side = mod(edge.z, 2.0) * 2.0 - 1.0;
    vec4 clip = at_end ? b : a;
    vec3 point = mix(start, end, at_end ? kept.y : kept.x);
    float pixels_a_metre = focal / clip.w;
#ifdef SCENERY
    float half_width = 0.55 * stroke;
    float split = 0.0;
    v_air = air_colour(normalize(point - eye) * vec3(1.0, 1.0, upright));
    v_haze = scenery_haze(distance(point, eye) * (1.0 - 0.6 * neon * saturate(distance(point, eye) / 400.0)), point.z);
#else
    float half_width = clamp(WIDTH * pixels_a_metre, 0.55 * stroke, 1.4 * stroke);
    float split = fringe * stroke * saturate(12.0 / min(a.w, b.w));
    v_cutaway = upright > 0.0 ? cutaway_circle() : vec4(0.0, 0.0, 1e5, 0.0);
    v_kept = upright > 0.0 ? point.z - cutaway_floor() : mirror_height + 0.03 - point.z;
#endif
    // Pale ink, such as a prop's, has no colour to spare for a glow.
    float vivid = max(colour.r, max(colour.g, colour.b)) - min(colour.r, min(colour.g, colour.b));
    float glow = neon * saturate(vivid * 2.0);
#ifndef NEON
    glow = 0.0;
#endif
    float reach = half_width * (1.0 + glow * (GLOW_REACH - 1.0)) + 0.6 + split;
    vec2 offset = vec2(along.y, -along.x) * side * reach + along * (at_end ? 0.4 : -0.4) * half_width;
#ifdef SCENERY
    v_line = vec2(side * reach, half_width);
#else
    // Far off, ink would blot out what it outlines, so it thins.
    half_width *= clamp(pixels_a_metre / (22.0 * stroke), 0.55 + 0.3 * neon, 1.0);
    v_line = vec4(vec3(side * reach, half_width, split) * clip.w, course_haze(clip.w, point.z));
#endif
    v_colour = vec4(colour, glow);

    // It is drawn nearer than it is, or the faces beside it would cover half of it.
    float nearer = min((2.0 * half_width + 3.0 + reach) / focal, 0.2);
    clip.z += (to_clip * vec4(eye, 1.0)).z * nearer;
    clip.xy += offset / half_size * clip.w;
    gl_Position = seen && pose.size > 0.0 && max(start_clip.w, end_clip.w) > closest ? clip : NOWHERE;
}
