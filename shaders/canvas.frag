in vec2 uv;
in vec4 inside;
flat in vec4 tint;
flat in float textured;

uniform sampler2D sheet;

out vec4 result;

void main() {
    result = tint;
    result.a *= clamp(min(min(inside.x, inside.y), min(inside.z, inside.w)), 0.0, 1.0);
    if (textured > 0.5)
        result *= textureLod(sheet, uv, 0.0);
}
