#include "camera.glsl"

in vec2 v_texel;
flat in vec3 v_shade;
flat in vec3 v_lit;
flat in float v_sharpness;
uniform sampler2D clouds;
out vec4 colour;

void main() {
    vec3 cloud = textureLod(clouds, v_texel, 0.0).rgb;
    float light = 0.3 * saturate((cloud.r - 0.4) * 30.0) + 0.3 * saturate((cloud.r - 0.6) * 30.0)
        + 0.4 * saturate(cloud.r * 1.8 - 0.35);
    float opacity = saturate((cloud.g - 0.5) * v_sharpness + 0.5) * cloud.b;
    colour = vec4(mix(v_shade, v_lit, light), 1.0) * opacity;
}
