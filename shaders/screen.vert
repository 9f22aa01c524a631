// One triangle over the whole picture.
in vec2 corner;
uniform vec2 stride;
out vec2 v_spot;
flat out vec2 v_stride;

void main() {
    v_spot = corner * 0.5 + 0.5;
    v_stride = stride;
    gl_Position = vec4(corner, 0.0, 1.0);
}
