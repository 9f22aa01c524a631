// What backdrop.vert hands to the shaders of the sky and the ground.
PASS vec3 v_air;
PASS vec3 v_spot;         // on the picture; what x and y are to be divided by, or how much shows
flat PASS vec3 v_tint;
flat PASS vec4 v_frame;   // the clock, the pixels in a fine line, haze for a unit of depth, the veil
#ifdef GRID
flat PASS vec3 v_pulse;
#endif
#ifdef PLANET
PASS float v_daylight;
#endif
