// What ink.vert hands to ink.frag.
noperspective PASS vec2 v_line;  // pixels from its middle, and half its width
flat PASS vec4 v_colour;         // and its glow
#ifdef SCENERY
PASS vec2 v_haze;
PASS vec3 v_air;
#else
PASS vec2 v_place;               // haze, and height above the least that may be cut or mirrored
flat PASS vec4 v_air;            // and the pixels between its fringes
flat PASS vec4 v_cutaway;
#endif

const float GLOW_REACH = 4.8;  // half widths
