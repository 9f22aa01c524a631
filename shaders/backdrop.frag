// The air, and if it is PICTURED, the sky's picture or the ground's.
#define PASS in
#include "backdrop.glsl"

uniform sampler2D picture;
out vec4 colour;

void main() {
#ifdef PICTURED
    colour = vec4(v_air + texture(picture, v_spot).rgb * v_share, 1.0);
#else
    // Half a level of dither keeps the slow gradient from banding.
    float dither = (fract(v_air.g * 7549.0 + v_air.b * 5698.0) - 0.5) / 255.0;
    colour = vec4(v_air + dither, 1.0);
#endif
}
