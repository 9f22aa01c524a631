#define PASS in
#include "border.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "sunlit.glsl"

out vec4 colour;  // multiplied by its opacity

void main() {
    vec2 pixel = fwidth(v_strip.xy) + 1e-6;
    float inside = 1.0 - v_strip.x;
    float opacity = mix(saturate(inside / pixel.x), inside * inside, v_fade.x) * v_fade.y;
#ifdef CUTAWAY
    opacity *= step(0.0, outside_cutaway(v_cutaway, gl_FragCoord, v_strip.w));
#endif
    float stripe = saturate((abs(fract(v_strip.y) - 0.5) - 0.25) / pixel.y + 0.5);
    vec3 paint = v_first + v_step * stripe;
#ifdef SHADOWS
    paint -= paint * v_shade * (1.0 - sunlit(v_shadow));
#endif
    float clear = course_clarity(v_strip.z) * opacity;
    colour = vec4(paint * clear + v_fog * (opacity - clear), opacity);
}
