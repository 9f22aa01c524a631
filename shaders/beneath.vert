// The floors under the ball once more, cut down to the square that its shadow and its light reach.
#include "face.glsl"
#include "cel.glsl"

out vec3 v_from_ball;
flat out vec4 v_shadow;  // multiplied by its opacity
flat out vec4 v_spill;   // the light that the ball sheds, and 1 over the square of its reach
out float gl_ClipDistance[5];

const float OPACITY = 0.62;

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 facing = turned(pose.rotation, normal);
    gl_Position = lifted(point, facing, owner.x, 0.7);
    v_from_ball = point - ball;

    // Over the face's mean colour, this blend gives that colour in deep shade.
    vec3 mean = mix(first.rgb, second.rgb, weave.x * weave.y * (1.0 + weave.z));
    vec3 shaded = mean * (deep_shade(shade_tint, first.rgb) * 0.84 - 1.0 + OPACITY);
    v_shadow = vec4(max(shaded, 0.0), OPACITY) * step(0.15, facing.z);
    float reach = 0.55 + 0.5 * neon;
    v_spill = vec4(ball_colours[2] * neon * 0.3, 1.0 / (reach * reach));

    gl_ClipDistance[0] = reach - v_from_ball.x;
    gl_ClipDistance[1] = reach + v_from_ball.x;
    gl_ClipDistance[2] = reach - v_from_ball.y;
    gl_ClipDistance[3] = reach + v_from_ball.y;
    gl_ClipDistance[4] = -v_from_ball.z;
}
