#include "camera.glsl"

// Two texels a slot: position and size, then rotation.
uniform sampler2D poses;
const int SLOTS_IN_A_ROW = 256;

struct Pose {
    vec3 position;
    float size;
    vec4 rotation;
};

Pose pose_of(float slot) {
    int index = int(slot);
    ivec2 texel = ivec2(index % SLOTS_IN_A_ROW * 2, index / SLOTS_IN_A_ROW);
    vec4 first = texelFetch(poses, texel, 0);
    return Pose(first.xyz, first.w, texelFetch(poses, texel + ivec2(1, 0), 0));
}

#include "turn.glsl"

vec3 placed(Pose pose, vec3 point) {
    return turned(pose.rotation, point) * pose.size + pose.position;
}

// Faces in one plane would flicker, so each slot is drawn a different hair's breadth above its
// true place. The lift grows with distance, as the depth buffer's error does. A fraction added to
// a slot lifts it by so much more.
vec4 lifted(vec3 point, vec3 normal, float slot, float extra) {
    float rank = slot < 1.0 ? slot : 1.0 + mod(slot - 1.0, 29.0);
    float distance = (to_clip * vec4(point, 1.0)).w;
    vec4 clip = to_clip * vec4(point + normal * (rank + extra) * 0.03 * distance / focal, 1.0);
    clip.z -= (rank + extra) * 5e-7 * clip.w;
    return clip;
}
