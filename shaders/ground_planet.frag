// A planet of radius 1, whose limb is the horizon.
#include "distance.glsl"

void main() {
    vec3 ray = normalize(v_direction);
    float toward = -dot(ray, v_planet.xyz);
    float facing = sqrt(max(toward * toward - v_planet.w, 0.0));
    vec3 normal = ray * (toward - facing) + v_planet.xyz;
    vec2 spot = normal.xy / (1.0 + normal.z) * 1.7;

    vec4 land = textureLod(noise, spot + vec2(0.31 + v_frame.x * 0.0011, 0.12), 0.0);
    vec2 swirl = (land.rg - 0.5) * 0.11;
    vec4 weather = textureLod(noise, spot * vec2(1.1, 1.9) + swirl + v_frame.x * vec2(0.002, 0.0), 0.0);
    float height = land.g + (weather.a - 0.5) * 0.035;

    vec3 shade = mix(v_tints[0], v_tints[1], smoothstep(0.44, 0.57, height));
    vec3 soil = mix(v_marks[0], v_marks[1], smoothstep(0.64, 0.67, height + land.a * 0.06));
    float ashore = smoothstep(0.565, 0.575, height);
    shade = mix(shade, soil, ashore);
    shade *= 1.0 - 0.25 * smoothstep(0.5, 0.6, weather.b);
    float cloud = 0.45 * smoothstep(0.57, 0.59, weather.b) + 0.5 * smoothstep(0.65, 0.67, weather.b);
    shade = mix(shade, v_marks[2], cloud);

    float day = dot(normal, v_daylight) + 0.1;
    float daylight = smoothstep(-0.25, 0.45, day);
    vec3 cities = vec3(1.0, 0.7, 0.3) * ashore * (1.0 - cloud) * smoothstep(0.62, 0.85, land.a);
    shade = mix(shade * vec3(0.1, 0.13, 0.3) + cities, shade, daylight);

    float haze = 1.0 - facing;
    haze *= haze;
    colour = vec4(mix(shade, mix(v_air, v_tints[2], haze), haze), 1.0);
}
