#include "distance.glsl"

void main() {
    vec3 ray = v_direction;
    float rise = v_rise;
#ifdef PLANET
    vec4 cloud = textureLod(noise, ray.xy * 0.3 + ray.z * vec2(0.31, 0.23), 0.0);
    float cover = smoothstep(0.4, 0.95, cloud.g) * saturate(rise * 8.0);
#else
    vec2 spot = ray.xy / (ray.z + 0.12) * vec2(0.035, 0.09) + vec2(v_frame.x * 0.0012, 0.0);
    vec4 cloud = textureLod(noise, spot, 0.0);
    float cover = (0.6 * smoothstep(0.58, 0.61, cloud.r) + 0.4 * smoothstep(0.4, 0.8, cloud.r));
    cover *= saturate(rise * 14.0);
#endif
    colour = dithered(mix(v_air, v_wisps.rgb, cover * v_wisps.a));
}
