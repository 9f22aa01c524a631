#define PASS in
#include "ball.glsl"
#include "cel.glsl"
#include "turn.glsl"

out vec4 colour;  // multiplied by its opacity

const vec3 INK = vec3(0.06, 0.06, 0.15);

float crispness;  // roughly the pixels in the ball's radius, where it is being shaded

// A step at zero, about a pixel soft.
float crisp(float value) { return saturate(value * crispness + 0.5); }

// Two shells that interlock like a tennis ball's: one with a star on each lobe, the other with a
// target, and each with a pip. The seam between them glows.
vec4 shell(vec3 spot) {
    float seam = spot.z - 0.85 * (spot.x * spot.x - spot.y * spot.y);
    vec4 paint = vec4(mix(v_colours[0], v_colours[1], crisp(seam)), v_key.w);
    paint.rgb = mix(paint.rgb, INK, crisp(0.17 - abs(seam)));
    paint = mix(paint, vec4(v_colours[2], 1.0), crisp(0.085 - abs(seam)));
    vec2 star = sqrt(abs(spot.xz - vec2(0.0, 0.12)) + 0.012);
    paint.rgb = mix(paint.rgb, v_colours[0], crisp(0.82 - star.x - star.y));
    float from_target = length(spot.yz + vec2(0.0, 0.12));
    paint.rgb = mix(paint.rgb, v_colours[1], crisp(0.075 - abs(from_target - 0.24)));
    vec3 pip = spot.z > 0.0 ? v_colours[0] : v_colours[1];
    paint.rgb = mix(paint.rgb, pip, crisp(0.2 - length(spot.xy)));
    return paint;
}

void main() {
    float sight = length(v_sight);
    vec3 ray = v_sight / sight;
    float radius = v_sphere.w;
    float along = dot(v_sphere.xyz, ray);
    float miss = distance(ray * along, v_sphere.xyz);
    float range = along - sqrt(max(radius * radius - miss * miss, 0.0));
    vec3 normal = normalize(ray * range - v_sphere.xyz);
    float opacity = saturate((radius + v_rim.w * 0.5 - miss) / v_shade.w + 0.5);
    float glancing = 1.0 + dot(normal, ray);
    crispness = radius / v_shade.w * (0.75 - 0.55 * glancing);
#ifdef IN_FLOOR
    // It takes a depth just under the floor's, and is drawn only where something is nearer.
    opacity *= 0.34 * saturate(1.0 - (v_depth.z - ray.z * range) * 0.8);
    range = (v_depth.z - 0.03) / min(ray.z, -1e-4);
    normal.z = -normal.z;
    ray.z = -ray.z;
#endif
    vec4 paint = shell(turned(v_unturn, normal));
    float facing = dot(normal, v_key.xyz);
    float band = 0.6 * crisp(facing - 0.12) + 0.4 * crisp(facing - 0.5);
    vec3 shaded = cel_shaded(paint, v_shade.rgb, band, facing);
    shaded = mix(shaded, v_rim.rgb, 0.45 * crisp(glancing - 0.62 - 0.45 * facing));
    shaded = mix(shaded, vec3(1.0), 0.9 * crisp(dot(reflect(ray, normal), v_key.xyz) - 0.965));
    float inked = saturate((miss - radius + v_rim.w * 0.5) / v_shade.w + 0.5);
    shaded = mix(shaded, v_key.w > 0.0 ? v_rim.rgb : INK, inked);

    // A ghost is a bubble, which thins out when it comes between the eye and the ball.
    float bubble = max(0.3 + 0.6 * glancing * glancing + 0.35 * step(0.9, paint.a), inked);
    opacity *= mix(1.0, bubble * saturate(along * 0.55 - 0.8), v_ghost.a);
    if (opacity <= 0.0) discard;
    colour = vec4(mix(shaded, v_ghost.rgb, v_ghost.a), 1.0) * opacity;
    gl_FragDepth = (v_depth.y + v_depth.x * gl_FragCoord.w * sight / range) * 0.5 + 0.5;
}
