#include "air.glsl"
#include "fog.glsl"

in vec4 spot;  // centre, half width
in vec2 corner;
in vec2 texel;
out vec2 v_texel;
flat out vec3 v_shade;
flat out vec3 v_lit;
flat out float v_sharpness;

void main() {
    vec3 centre = spot.xyz + vec3(sin(clock * 0.07 + spot.y), cos(clock * 0.05 + spot.x), 0.0) * 2.0;
    vec3 sight = normalize(centre - eye);
    // Each faces the eye but stays upright, so none swings about as the camera turns.
    vec3 across = normalize(cross(sight, vec3(0.0, 0.0, 1.0)) + right * 0.8 * sight.z * sight.z);
    vec3 point = centre + (across * corner.x + cross(across, sight) * corner.y) * spot.w;
    float range = distance(centre, eye);
    vec3 air = air_colour(sight);
    float fog = 1.0 - clarity(scenery_haze(range * 0.8, 0.0).x);
    v_shade = mix(mark_colours[0], air, fog);
    v_lit = mix(mark_colours[1], mix(air, mark_colours[2], 0.3), fog);
    v_texel = texel;
    v_sharpness = clamp(spot.w * focal / range / 16.0, 2.2, 40.0);
    gl_Position = to_clip * vec4(point - sight * spot.w * 0.5, 1.0);
}
