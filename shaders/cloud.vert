#include "air.glsl"
#include "fog.glsl"

in vec4 spot;  // centre, half width
in vec2 corner;
in vec2 texel;
out vec2 v_texel;
flat out vec4 v_fog;

void main() {
    vec3 centre = spot.xyz + vec3(sin(clock * 0.07 + spot.y), cos(clock * 0.05 + spot.x), 0.0) * 2.0;
    vec3 sight = normalize(centre - eye);
    // Each faces the eye but stays upright, so none swings about as the camera turns.
    vec3 across = normalize(cross(sight, vec3(0.0, 0.0, 1.0)) + right * 0.8 * sight.z * sight.z);
    vec3 point = centre + (across * corner.x + cross(across, sight) * corner.y) * spot.w;
    float range = distance(centre, eye);
    float clear = scenery_haze(range * 0.7, 0.0).x;
    v_fog = vec4(air_colour(sight) * (1.0 - clear), clear);
    v_texel = texel;
    gl_Position = to_clip * vec4(point, 1.0);
    // It stands wholly in front of the tower whose foot it hides.
    gl_Position.z += (to_clip * vec4(eye, 1.0)).z * min(spot.w / range, 0.5);
}
