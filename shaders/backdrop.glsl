// What backdrop.vert hands to the shaders of the sky and of each kind of ground.
PASS vec3 v_direction;
PASS vec3 v_air;
PASS float v_rise;         // above the horizon
flat PASS vec4 v_eye;      // where it is over the ground, its height, and the fog's rate
flat PASS vec2 v_frame;    // the clock, and the pixels in a fine line
flat PASS vec4 v_wisps;
flat PASS mat3 v_marks;
flat PASS mat3 v_tints;    // the ground's near and far colours, and the horizon's
flat PASS vec4 v_planet;   // from its centre to the eye, and the square of that, less 1
flat PASS vec3 v_daylight;
