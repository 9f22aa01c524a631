// Each vertex carries its whole quad, so that Python packs one record and repeats it four times.
in vec4 corners_01;  // pixels, +y down, clockwise from the top left
in vec4 corners_23;
in vec4 area;        // of the texture
in vec4 colour;
in float kind;       // 0 a flat shape, 1 a sprite, 2 a picture cropped to the shape

uniform vec2 pixels;

out vec2 uv;
out vec4 inside;  // pixels within each edge
flat out vec4 tint;
flat out float textured;

vec2 inward(vec2 from, vec2 to) {
    vec2 along = to - from;
    return vec2(-along.y, along.x) / max(length(along), 1e-4);
}

void main() {
    vec2 corners[4] = vec2[](corners_01.xy, corners_01.zw, corners_23.xy, corners_23.zw);
    int corner = gl_VertexID & 3;
    vec2 at = corners[corner];
    vec2 share = vec2(corner == 1 || corner == 2, corner >= 2);
    inside = vec4(1.0);

    if (kind != 1.0) {
        vec2 normals[4];
        for (int edge = 0; edge < 4; edge++)
            normals[edge] = inward(corners[edge], corners[(edge + 1) & 3]);
        // Half a pixel of margin all round holds the soft edge.
        vec2 before = normals[(corner + 3) & 3], after = normals[corner];
        at -= 0.5 * (before + after) / max(1.0 + dot(before, after), 0.2);
        for (int edge = 0; edge < 4; edge++)
            inside[edge] = dot(at - corners[edge], normals[edge]) + 0.5;
        vec2 low = min(min(corners[0], corners[1]), min(corners[2], corners[3]));
        vec2 high = max(max(corners[0], corners[1]), max(corners[2], corners[3]));
        share = (at - low) / max(high - low, 1e-4);
    }

    uv = mix(area.xy, area.zw, share);
    tint = colour;
    textured = kind;
    gl_Position = vec4((at / pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
