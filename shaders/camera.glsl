// Written by lens.py. Positions are in the space being drawn: the level's or the scenery's.
layout(std140) uniform Camera {
    mat4 to_clip;
    vec3 eye;
    float near;
    vec3 right;
    float focal;        // pixels that a metre covers, a metre away
    vec3 up;
    float clock;
    vec2 half_size;     // of the picture, in pixels
    float stroke;       // pixels in the width of a fine line
    float fringe;
    vec3 ball;
    float cutaway;      // metres in the radius of the hole that shows the ball
    float fog_start;
    float fog_rate;
    float fog_top;      // of the layer that thickens downward
    float fog_top_rate;
    float mirror_height;
    float mirror_strength;
    float veil;         // fog added to all of the scenery
    float upright;      // -1 in a reflection
};

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// A triangle with all its corners here is dropped more cheaply than one that must be clipped.
const vec4 NOWHERE = vec4(0.0, 0.0, 0.0, 1.0);
