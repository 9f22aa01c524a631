#define PASS in
#include "backdrop.glsl"
#include "fog.glsl"

uniform sampler2D map;
out vec4 colour;

void main() {
#ifdef LAVISH
    float wisp = texture(map, v_spot.xy).a * v_spot.z * v_tint.a;
#else
    const float wisp = 0.0;
#endif
    // Half a level of dither keeps the slow gradient from banding.
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    colour = vec4(mix(v_air, v_tint.rgb, wisp) + dither, 1.0);
}
