uniform mat4 to_shadow;
uniform float shadow_texel;  // metres

// Where a point is looked up in the shadow map: a little off its face, so as not to shade itself.
vec3 shadow_spot(vec3 point, vec3 normal) {
    return (to_shadow * vec4(point + normal * shadow_texel * 1.4, 1.0)).xyz;
}
