// Ribbons that the ball leaves behind it.
#include "place.glsl"

in vec3 position;
in vec4 tint;
in vec4 span;  // born, life, side, slot
out vec4 v_tint;
out vec2 v_mark;  // across, strength

void main() {
    v_tint = tint;
    v_mark = vec2(span.z, 1.0 - (clock - span.x) / max(span.y, 1e-3));
    gl_Position = lifted(placed(pose_of(span.w), position), vec3(0.0, 0.0, 1.0), span.w, 0.9);
}
