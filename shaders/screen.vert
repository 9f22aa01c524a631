// One triangle over the whole picture.
#include "theme.glsl"

in vec2 corner;
uniform vec2 stride;
out vec2 v_spot;
flat out vec2 v_stride;
flat out vec2 v_glare;  // the strength of the bloom, and the brightness at which it begins

void main() {
    v_spot = corner * 0.5 + 0.5;
    v_stride = stride;
    v_glare = vec2(bloom, bloom_threshold);
    gl_Position = vec4(corner, 0.0, 1.0);
}
