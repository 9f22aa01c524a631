#include "cel.glsl"
#include "theme.glsl"
#include "turn.glsl"

in vec3 v_sight;
uniform vec4 sphere;
uniform vec4 unturn;
uniform vec4 ghost;  // its colour, and 1; all 0 for the ball itself
out vec4 colour;     // multiplied by its opacity

const vec3 INK = vec3(0.06, 0.06, 0.15);

// A step at zero, one pixel soft.
float crisp(float value) { return saturate(value / (fwidth(value) + 1e-6) + 0.5); }

// Two shells that interlock like a tennis ball's, with a star at each end of one and a spot on
// the other. No turn leaves it looking the same. The seam and the stars glow.
vec4 shell(vec3 spot) {
    float seam = spot.z - 0.85 * (spot.x * spot.x - spot.y * spot.y);
    vec4 paint = vec4(mix(ball_colours[0], ball_colours[1], crisp(seam)), 0.0);
    paint = mix(paint, vec4(INK, 0.0), crisp(0.17 - abs(seam)));
    paint = mix(paint, vec4(ball_colours[2], 1.0), crisp(0.075 - abs(seam)));
    vec2 star = pow(abs(spot.xz) + 1e-5, vec2(0.62));
    paint = mix(paint, vec4(ball_colours[0], neon), crisp(0.64 - star.x - star.y));
    float from_spot = length(spot.yz);
    return mix(paint, vec4(ball_colours[1], 0.0), crisp(0.27 - from_spot));
}

void main() {
    vec3 centre = sphere.xyz;
    float radius = sphere.w;
    vec3 ray = normalize(v_sight);
    float along = dot(centre - eye, ray);
    float miss = length(eye + ray * along - centre);
    float pixel = along / focal;
    vec3 point = eye + ray * (along - sqrt(max(radius * radius - miss * miss, 0.0)));
    vec3 normal = normalize(point - centre);
#ifdef IN_FLOOR
    normal.z = -normal.z;
    ray.z = -ray.z;
#endif
    vec4 paint = shell(turned(unturn, normal));

    // The light leans toward the eye, so that the ball is never a dark disc.
    vec3 key = normalize(to_light + up * 0.3 - ray * 0.55);
    float facing = dot(normal, key);
    paint = vec4(paint.rgb * lit_tint, max(paint.a, neon * 0.35));
    vec3 shaded = cel_shaded(paint, mix(shade_tint, vec3(1.0), 0.2), cel_band(facing - 0.1), facing);
    float glancing = 1.0 + dot(normal, ray);
    shaded = mix(shaded, rim_tint, 0.55 * crisp(glancing - 0.52 - 0.45 * facing - 0.12));
    shaded = mix(shaded, vec3(1.0), 0.9 * crisp(dot(reflect(ray, normal), key) - 0.965));

    float outline = clamp(0.016, pixel * 0.7 * stroke, pixel * 2.4 * stroke);
    float inked = saturate((miss - radius + outline * 0.5) / pixel + 0.5);
    float opacity = saturate((radius + outline * 0.5 - miss) / pixel + 0.5);
    shaded = mix(shaded, mix(INK, rim_tint, neon), inked);

#ifdef IN_FLOOR
    // It takes a depth just under the floor's, and is drawn only where something is nearer.
    opacity *= 0.3 * saturate(1.0 - (mirror_height - point.z) * 0.8);
    point = eye + v_sight * (eye.z - mirror_height + 0.03) / max(-v_sight.z, 1e-4);
#endif

    // A ghost is a bubble, which thins out when it comes between the eye and the ball.
    float bubble = max(0.14 + 0.5 * glancing * glancing + 0.35 * step(0.9, paint.a), inked);
    opacity *= mix(1.0, bubble * saturate(along * 0.45 - 0.5), ghost.a);
    colour = vec4(mix(shaded, ghost.rgb, ghost.a), 1.0) * opacity;
    if (opacity <= 0.0) discard;
    vec4 clip = to_clip * vec4(point, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
}
