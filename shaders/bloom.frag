// A blur one way or, as BRIGHTS, the picture's bright parts at a quarter of its size.
in vec2 v_spot;
flat in vec2 v_stride;
flat in vec2 v_glare;
uniform sampler2D picture;
out vec4 colour;

vec3 pair(vec2 offset) {
    return texture(picture, v_spot + offset).rgb + texture(picture, v_spot - offset).rgb;
}

void main() {
#ifdef BRIGHTS
    vec3 mean = (pair(v_stride) + pair(vec2(v_stride.x, -v_stride.y))) * 0.25;
    float peak = max(mean.r, max(mean.g, mean.b));
    // White is mostly paint, not light: its glare would wash out the ball and pale floors.
    float vivid = 1.0 - 0.7 * min(mean.r, min(mean.g, mean.b));
    colour = vec4(mean * vivid * smoothstep(v_glare.y, v_glare.y + 0.4, peak), 1.0);
#else
    colour = vec4(pair(v_stride * 0.9) * 0.24 + pair(v_stride * 2.9) * 0.15 + pair(v_stride * 4.9) * 0.075
        + pair(v_stride * 6.9) * 0.035, 1.0);
#endif
}
