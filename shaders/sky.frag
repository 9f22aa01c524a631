#define PASS in
#include "backdrop.glsl"
#include "fog.glsl"

uniform sampler2D sky;
out vec4 colour;

void main() {
    vec3 shade = v_air;
#ifdef PICTURED
    shade += texture(sky, v_spot.xy).rgb * v_tint * v_spot.z * (1.0 - shade);
#endif
    // Half a level of dither keeps the slow gradient from banding.
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    colour = vec4(shade + dither, 1.0);
}
