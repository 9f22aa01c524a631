in vec2 v_texel;
flat in vec4 v_fog;  // its colour, multiplied by its share; and the share left to the cloud
uniform sampler2D clouds;
out vec4 colour;

void main() {
    vec4 cloud = texture(clouds, v_texel);
    colour = vec4(cloud.rgb * v_fog.a + v_fog.rgb * cloud.a, cloud.a);
}
