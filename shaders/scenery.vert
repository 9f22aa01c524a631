#include "face.glsl"
#include "air.glsl"
#include "fog.glsl"

out vec2 v_cell;
out vec3 v_air;
out vec3 v_view;  // haze, how squarely it faces the light
flat out vec4 v_first;
flat out vec4 v_second;
flat out vec4 v_weave;  // each stripe's duty, and whether it has edges
flat out vec4 v_shade;  // and the scatter of the second colour

void main() {
    Pose pose = pose_of(owner.x);
    vec3 point = placed(pose, position);
    vec3 sight = point - eye;
    v_cell = drifted_cell();
    v_air = air_colour(normalize(sight) * vec3(1.0, 1.0, upright));
    v_view = vec3(scenery_haze(length(sight), point.z), dot(turned(pose.rotation, normal), scenery_light));
    v_first = in_full_light(first);
    v_second = in_full_light(second);
    v_weave = vec4(weave.xy, has_stripes(weave.xy));
    v_shade = vec4(shade_tint, finish.y);
    gl_Position = to_clip * vec4(point, 1.0);
}
