// A particle's whole flight follows from its birth, so none is ever updated.
#include "place.glsl"

in vec4 spot;    // position, radius
in vec4 tint;
in vec4 form;    // softness, hollow, points, cover
in vec4 flight;  // velocity, fall
in vec4 span;    // born, life, growth (or pulse, if it lives for ever), slot
in vec2 corner;

uniform float twinkle;  // 0 holds lights steady
out vec2 v_corner;
flat out vec4 v_tint;
flat out vec4 v_form;  // with sharpness for softness
flat out float v_haloed;

const float DRAG = 2.2;  // a second

void main() {
    Pose pose = pose_of(span.w);
    bool mortal = span.y > 0.0;
    float age = mortal ? clock - span.x : 0.0;
    float spent = age / max(span.y, 1e-3);
    float coasted = (1.0 - exp(-DRAG * age)) / DRAG;
    vec3 centre = placed(pose, spot.xyz) + flight.xyz * coasted;
    centre.z -= flight.w * (age - coasted) / DRAG;

    float chance = fract(dot(spot.xyz + flight.xyz, vec3(0.37, 0.59, 0.83)) + span.w * 0.618);
    float beat = 0.5 + 0.5 * cos((clock * span.z + chance) * 6.2832);
    float strength = mortal ? saturate(2.0 - 2.0 * spent) : span.z > 0.0 ? mix(0.7, beat, twinkle) : 1.0;
    float radius = spot.w * pose.size * (1.0 + span.z * (1.0 - (1.0 - spent) * (1.0 - spent)));

    vec3 sight = eye - centre;
    float range = length(sight);
    // Nothing is drawn under a pixel across, where it would flicker. It is dimmed instead.
    float drawn = max(radius, 1.2 * range / focal);
    strength *= radius / drawn * saturate(range / (radius * 2.0 + 0.6) - 0.6);
    // A beacon shows only from far off, and keeps its size in the picture.
    if (span.z < 0.0) {
        drawn = 0.032 * half_size.y * range / focal;
        strength = saturate(drawn / radius - 1.0);
    }

    // Confetti tumbles.
    float angle = form.w == 1.0 && mortal ? (chance - 0.5) * 16.0 * (age + 1.0) : 0.0;
    // The rim of a halo is too faint to be worth its pixels.
    v_corner = corner * (form.x == 1.0 ? 0.82 : 1.0);
    vec2 offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * v_corner * drawn;
    gl_Position = to_clip * vec4(centre + right * offset.x + up * offset.y, 1.0);
    // A halo stands in front of what it surrounds.
    gl_Position.z += (to_clip * vec4(eye, 1.0)).z * min(drawn / range, 0.3);
    if (spent < 0.0 || spent >= 1.0 || radius <= 0.0) gl_Position = NOWHERE;

    v_tint = vec4(tint.rgb, tint.a * strength);
    float softness = form.x + range / (drawn * focal);
    v_form = vec4(1.0 / softness, form.y > 0.0 ? form.y : -9.0, form.zw);
    v_haloed = saturate(softness);
}
