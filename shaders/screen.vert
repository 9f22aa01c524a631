// One triangle over the whole picture.
in vec2 corner;
out vec2 v_spot;

void main() {
    v_spot = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
