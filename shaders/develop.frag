// The finished picture, from the one drawn off screen.
in vec2 v_spot;
flat in vec2 v_stride;  // of the fringes
flat in vec2 v_glare;
uniform sampler2D picture;
uniform sampler2D blurred;
out vec4 colour;

void main() {
    vec3 shade = texture(picture, v_spot).rgb;
#ifdef BLOOM
    vec2 off_centre = v_spot - 0.5;
    float outward = dot(off_centre, off_centre);
    vec2 split = off_centre * outward * v_stride;
    shade.r = texture(picture, v_spot - split).r;
    shade.b = texture(picture, v_spot + split).b;
    // Light spills only onto what is darker than it, so that broad bright areas keep their colour.
    shade += max(texture(blurred, v_spot).rgb - shade * 0.6, 0.0) * (1.0 - shade) * v_glare.x;
    shade *= 1.0 - outward * outward * vec3(0.45, 0.4, 0.15);
#endif
    colour = vec4(shade, 1.0);
}
