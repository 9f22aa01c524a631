// A square that just holds the ball's outline. The sphere itself is traced, so it is always round.
#include "camera.glsl"

in vec2 corner;
uniform vec3 centre;
out vec3 v_sight;

void main() {
    vec3 sight = centre - eye;
    float range = length(sight);
    vec3 across = normalize(cross(sight, up));
    float radius = 0.5 * range / sqrt(max(range * range - 0.25, 0.01)) + 4.0 * stroke * range / focal;
    vec3 point = centre + (across * corner.x + cross(across, sight / range) * corner.y) * radius;
    v_sight = point - eye;
    gl_Position = to_clip * vec4(point, 1.0);
}
