#include "camera.glsl"
#include "theme.glsl"

float above_horizon(vec3 direction) { return dot(direction, horizon.xyz) + horizon.w; }

// The colour of empty distance in a direction. It is smooth, so vertices can carry it.
vec3 air_colour(vec3 direction) {
    float rise = above_horizon(direction);
    float sky = max(rise, 0.0) / sky_depth;
    float ground = max(-rise, 0.0);
    vec3 colour = mix(horizon_colour, middle_colour, 1.0 - exp(-sky * 3.0));
    colour = mix(colour, zenith_colour, 1.0 - exp(-sky * sky * 0.6));
    colour = mix(colour, far_colour, 1.0 - exp(-ground * 14.0));
    colour = mix(colour, near_colour, smoothstep(0.08, 0.7, ground));
    float away = distance(direction, to_sun);
    float bright = 0.55 * exp(-away * 6.0) + 0.6 * exp(-away * 1.6 - abs(rise) * 9.0);
    return 1.0 - (1.0 - colour) * (1.0 - sun_colour * saturate(bright * glare));
}
