vec3 turned(vec4 rotation, vec3 vector) {
    vec3 twice = 2.0 * cross(rotation.xyz, vector);
    return vector + rotation.w * twice + cross(rotation.xyz, twice);
}
