// A blur one way or, as BRIGHTS, the picture's bright parts at a quarter of its size.
in vec2 v_spot;
uniform sampler2D picture;
uniform vec2 stride;
uniform float threshold;
out vec4 colour;

vec3 pair(vec2 offset) {
    return texture(picture, v_spot + offset).rgb + texture(picture, v_spot - offset).rgb;
}

void main() {
#ifdef BRIGHTS
    vec3 mean = (pair(stride) + pair(vec2(stride.x, -stride.y))) * 0.25;
    colour = vec4(mean * smoothstep(threshold, threshold + 0.4, max(mean.r, max(mean.g, mean.b))), 1.0);
#else
    colour = vec4(pair(stride * 0.9) * 0.24 + pair(stride * 2.9) * 0.15 + pair(stride * 4.9) * 0.075
        + pair(stride * 6.9) * 0.035, 1.0);
#endif
}
