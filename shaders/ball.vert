// A square that just holds the ball's outline. The sphere itself is traced, so it is always round.
#include "camera.glsl"

in vec2 corner;
uniform vec4 sphere;  // centre, radius
out vec3 v_sight;

void main() {
    vec3 sight = sphere.xyz - eye;
    float range = length(sight);
    vec3 across = normalize(cross(sight, up));
    float radius = sphere.w * range / sqrt(max(range * range - sphere.w * sphere.w, 0.01)) + 4.0 * stroke * range / focal;
    vec3 point = sphere.xyz + (across * corner.x + cross(across, sight / range) * corner.y) * radius;
    v_sight = point - eye;
    gl_Position = to_clip * vec4(point, 1.0);
}
