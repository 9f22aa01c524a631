#include "air.glsl"

in vec3 v_direction;
in vec3 v_air;
uniform sampler2D noise;
uniform float ground_height;
uniform mat3 mark_colours;
out vec4 colour;

// How far the line of sight runs to the ground, in lengths of `v_direction`.
float ground_distance() { return max(eye.z - ground_height, 5.0) / max(-v_direction.z, 1e-3); }

// Half a level of dither keeps slow gradients from banding.
vec4 dithered(vec3 shade) {
    return vec4(shade + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
