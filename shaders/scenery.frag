#include "cel.glsl"
#include "fog.glsl"
#include "weave.glsl"

in vec2 v_cell;
in vec3 v_air;
in vec3 v_place;
flat in vec4 v_first;
flat in vec4 v_second;
flat in vec4 v_weave;
flat in vec3 v_finish;
out vec4 colour;

void main() {
    vec4 paint = mix(v_first, v_second, woven(v_cell, v_weave, v_finish.y).second);
    vec3 light = mix(cel_light(cel_band(v_place.z), v_place.z), vec3(1.0), paint.a);
    colour = vec4(mix(paint.rgb * light, v_air, fog_share(v_place.x, v_place.y)), 1.0);
}
