// The start of the shaders of the sky and of each kind of ground.
#define PASS in
#include "backdrop.glsl"
#include "camera.glsl"

uniform sampler2D noise;
out vec4 colour;

// How far the line of sight runs to the ground, in lengths of `v_direction`.
float ground_distance() { return v_eye.z / max(-v_direction.z, 1e-3); }

// Half a level of dither keeps slow gradients from banding.
vec4 dithered(vec3 shade) {
    return vec4(shade + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
