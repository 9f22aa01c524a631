#include "face.glsl"
#include "air.glsl"
#include "fog.glsl"

out vec2 v_cell;
out vec3 v_air;
out vec3 v_view;  // haze, how squarely it faces the light
flat out vec4 v_first;
flat out vec4 v_step;  // from that to the second colour
flat out vec4 v_widths;
flat out vec4 v_shade;  // the share of a colour that shade takes, and the scatter of the second colour

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 sight = point - eye;
    v_cell = drifted_cell();
    v_air = air_colour(normalize(sight) * vec3(1.0, 1.0, upright));
    v_view = vec3(scenery_haze(length(sight), point.z), dot(turned(pose.rotation, normal), scenery_light));
    v_first = in_full_light(first);
    v_step = in_full_light(second) - v_first;
    v_widths = stripe_widths();
#ifdef STRIPES
    across_stripes(v_cell, v_widths);
#endif
    v_shade = vec4(1.0 - shade_tint, finish.y);
    gl_Position = to_clip * vec4(point, 1.0);
}
