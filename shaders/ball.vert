// An octagon that just holds the ball. The sphere itself is traced, so it is always round.
#define PASS out
#include "ball.glsl"
#include "camera.glsl"
#include "theme.glsl"

in vec2 corner;
uniform mat3x4 placing;

void main() {
    vec4 sphere = placing[0], unturn = placing[1], ghost = placing[2];
    vec3 sight = sphere.xyz - eye;
    float range = length(sight);
    float pixel = range / focal;
    vec3 across = normalize(cross(sight, up));
    float radius = sphere.w * range / sqrt(max(range * range - sphere.w * sphere.w, 0.01));
    v_sight = sight + (across * corner.x + cross(across, sight / range) * corner.y) * (radius + 3.0 * stroke * pixel);
    gl_Position = to_clip * vec4(eye + v_sight, 1.0);

    v_sphere = vec4(sight, sphere.w);
    v_unturn = unturn;
    // The light leans toward the eye, so that the ball is never a dark disc.
    v_key = vec4(normalize(to_light + up * 0.5 - sight / range * 0.3), neon * 0.3);
    v_shade = vec4(mix(shade_tint, vec3(1.0), 0.1), pixel);
    v_rim = vec4(rim_tint, clamp(0.016, pixel * 0.7 * stroke, pixel * 2.4 * stroke));
    v_ghost = ghost;
    v_colours = ball_colours;
    vec4 ahead = to_clip * vec4(cross(up, right) * upright, 0.0);
    v_depth = vec3((to_clip * vec4(eye, 1.0)).z, ahead.z, mirror_height - eye.z);
}
