// What backdrop.vert hands to the shaders of the sky and the ground.
PASS vec3 v_air;
#ifdef GRID
PASS vec3 v_spot;          // on the ground, and what that is to be divided by
flat PASS vec3 v_tint;
flat PASS vec3 v_pulse;    // what a pulse adds to that
flat PASS vec2 v_frame;    // how far the pulses have run, and the pixels in a fine line
#else
PASS vec2 v_spot;          // on the picture
#ifdef SKY
PASS vec3 v_share;         // of the picture, to be added to the air
#else
PASS float v_share;
#endif
#endif
