// Written by theme_block.py.
//
// Where the CPU does the drawing, a uniform costs a fragment shader four times what a flat input
// does, and a smooth input nearly as much. So the shaders that cover many pixels read no uniforms:
// their vertex shaders work out all that they can, and hand it on flat.
layout(std140) uniform Theme {
    vec3 to_light;       float neon;
    vec3 scenery_light;  float sky_depth;
    vec3 lit_tint;       float ground_height;
    vec3 shade_tint;     float ground_shadows;
    vec3 rim_tint;       float bloom;
    vec3 fog_colour;     float bloom_threshold;
    vec3 zenith_colour;  float ground_drift;
    vec3 to_level_sun;   float glare;
    vec3 middle_colour;
    vec3 horizon_colour;
    vec3 far_colour;
    vec3 near_colour;
    vec3 sun_colour;
    vec3 to_sun;
    vec3 seam_colour;
    vec3 sheen_colour;
    vec3 sky_tint;
    vec3 line_colour;
    vec3 pulse_colour;
    vec4 horizon;        // the axis of the horizon's circle, and how far below level it lies
    mat3 ball_colours;
};
