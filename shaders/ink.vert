// Widens an edge into a quad on the screen. Its soft sides hide the stairs of the faces beneath.
#include "place.glsl"
#include "air.glsl"
#include "fog.glsl"

in vec3 here;
in vec3 there;
in vec3 one_side;  // the normals of the edge's two faces
in vec3 other_side;
in vec3 colour;
in vec3 edge;    // slot, kind, corner of the quad

uniform float neon;
noperspective out vec3 v_line;  // pixels from its middle, half its width, the reach of its glow
out vec4 v_point;               // and its distance
flat out vec3 v_colour;
#ifdef SCENERY
out vec3 v_air;
#endif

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
    float glow = neon * 3.5 * stroke;
    v_air = air_colour(normalize(point - eye) * vec3(1.0, 1.0, upright));
#else
    float half_width = clamp(WIDTH * pixels_a_metre, 0.55 * stroke, 1.5 * stroke);
    float glow = neon * clamp(0.14 * pixels_a_metre, 4.0 * stroke, 13.0 * stroke);
#endif
    float reach = half_width + max(glow, 0.6 + fringe * stroke);
    vec2 offset = vec2(along.y, -along.x) * side * reach + along * (at_end ? 0.4 : -0.4) * half_width;
    v_line = vec3(side * reach, half_width, glow + half_width);
    v_point = vec4(point, distance(point, eye));
    v_colour = colour;

    // It is drawn nearer than it is, or the faces beside it would cover half of it.
    float nearer = min((3.0 * half_width + 4.0 + glow * 0.5) / focal, 0.2);
    clip.z += (to_clip * vec4(eye, 1.0)).z * nearer;
    clip.xy += offset / half_size * clip.w;
    gl_Position = seen && pose.size > 0.0 && max(start_clip.w, end_clip.w) > closest ? clip : OFF_SCREEN;
}
