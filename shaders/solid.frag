// The course and its props.
#include "cel.glsl"
#include "cutaway.glsl"
#include "fog.glsl"
#include "weave.glsl"

in vec2 v_cell;
in vec3 v_point;
in vec3 v_normal;
flat in vec4 v_first;
flat in vec4 v_second;
flat in vec4 v_weave;
flat in vec3 v_finish;
#ifdef BORDER
in float v_across;
#endif
out vec4 colour;

uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow;
uniform float shadow_texel;  // metres
uniform vec3 seam_colour;
uniform vec3 sheen_colour;
uniform vec3 ball_glow;
uniform sampler2D reflection;

float sunlit(vec3 normal) {
    vec3 spot = (to_shadow * vec4(v_point + normal * shadow_texel * 1.5, 1.0)).xyz;
    vec2 out_of_map = abs(spot.xy - 0.5);
    float beyond = saturate(max(out_of_map.x, out_of_map.y) * 20.0 - 9.0);
    return max(saturate(texture(shadow_map, spot) * 1.6 - 0.3), beyond);
}

// The ball's shadow falls straight down, whatever the light, so that its height shows.
float under_ball(vec3 from_ball, vec3 normal) {
    float drop = -from_ball.z;
    float edge = (0.25 - dot(from_ball.xy, from_ball.xy)) / (0.04 + 0.012 * abs(drop));
    return saturate(edge + 0.5) * saturate(drop * 8.0) * saturate(normal.z * 4.0);
}

void main() {
#ifdef MIRRORED
    if (v_point.z < mirror_height + 0.03) discard;
#endif
#ifdef CUTAWAY
    float hole = outside_cutaway(v_point);
    float hole_rim = 1.0 - saturate(hole / (fwidth(hole) + 1e-6) - 2.0 * stroke);
    if (hole < 0.0) discard;
#endif
    vec3 normal = normalize(v_normal);
    vec3 sight = eye - v_point;
    float distance = length(sight);
    vec3 from_ball = v_point - ball;

    Woven pattern = woven(v_cell, v_weave, 0.0);
    vec4 paint = mix(v_first, v_second, pattern.second);
    float facing = dot(normal, to_light);
    vec3 light = cel_light(cel_band(facing) * sunlit(normal), facing);
    vec3 shaded = paint.rgb * mix(light, vec3(1.0), paint.a);

#ifdef BORDER
    float inside = 1.0 - v_across;
    float opacity = mix(saturate(inside / (fwidth(inside) + 1e-6)), inside * inside, v_finish.y);
    opacity *= v_finish.z;
#else
    const float opacity = 1.0;
    float glancing = 1.0 - saturate(dot(normal, sight) / distance);
    float sheen = v_finish.z * (0.2 + 0.8 * glancing * glancing * glancing);
    vec3 mirrored = sheen_colour * glancing;
#ifdef REFLECTS
    float on_mirror = saturate(3.0 - 25.0 * abs(v_point.z - mirror_height));
    on_mirror *= saturate(normal.z * 50.0 - 48.5) * mirror_strength;
    mirrored = mix(mirrored, texture(reflection, gl_FragCoord.xy * 0.5 / half_size).rgb, on_mirror);
    sheen += 0.2 * v_finish.z * on_mirror;
#endif
    shaded = mix(shaded, mirrored, sheen * 0.6);
    shaded = mix(shaded, seam_colour, pattern.seam * v_finish.x);
    shaded += rim_tint * saturate(glancing * 8.0 - 5.0) * saturate(0.8 - abs(normal.z)) * 0.22;
    shaded += ball_glow / (0.6 + dot(from_ball, from_ball) * 0.9);
#endif
    shaded *= mix(vec3(1.0), shade_tint * 0.72, under_ball(from_ball, normal));
#ifdef CUTAWAY
    shaded = mix(shaded, rim_tint, hole_rim * step(0.01, cutaway));
#endif
    colour = vec4(mix(shaded, fog_colour, fog_share(distance, v_point.z)), opacity);
}
