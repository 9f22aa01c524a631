#include "camera.glsl"

in vec3 v_from_ball;
flat in vec4 v_shadow;
flat in vec4 v_spill;
out vec4 colour;  // multiplied by its opacity

void main() {
    // The ball's shadow falls straight down, whatever the light, so that its height shows.
    float aside = dot(v_from_ball.xy, v_from_ball.xy);
    float shadow = saturate(min((0.27 - aside) * 22.0, v_from_ball.z * -8.0));
    float lit = max(1.0 - (aside + v_from_ball.z * v_from_ball.z) * v_spill.w, 0.0);
    colour = v_shadow * shadow + vec4(v_spill.rgb * (lit * lit), 0.0);
}
