// What ink.vert hands to ink.frag.
flat PASS vec4 v_colour;  // and its glow
#ifdef SCENERY
noperspective PASS vec2 v_line;  // pixels from its middle, and half its width
PASS vec2 v_haze;
PASS vec3 v_air;
#else
// A software driver spends time and memory on each vector of each triangle, so this one is full.
PASS vec4 v_line;  // those two and the pixels between its fringes, multiplied by depth; and haze
PASS float v_kept; // height above the least that may be cut or mirrored
flat PASS vec4 v_cutaway;
#endif

const float GLOW_REACH = 4.8;  // half widths
