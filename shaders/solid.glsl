// What solid.vert hands to solid.frag.
PASS vec2 v_cell;
PASS vec3 v_from_ball;
PASS vec3 v_shadow;
PASS vec3 v_view;         // how squarely it faces the light, haze, the eye's height above it
flat PASS vec4 v_first;   // colour in full light, glow
flat PASS vec4 v_second;
flat PASS vec4 v_weave;   // each stripe's duty, whether they alternate, zigzag
flat PASS vec4 v_shade;   // and whether the ball's shadow can fall on it
flat PASS vec4 v_fog;     // and gloss
flat PASS vec4 v_seam;    // colour, strength
flat PASS vec4 v_cutaway; // circle, and the depth beyond which nothing is cut, inverted
flat PASS vec4 v_extra;   // the height below which nothing is cut, rim light, which way is striped
#ifdef GLOSSY
flat PASS vec3 v_sheen;
flat PASS vec3 v_spill;   // the light that the ball sheds
flat PASS vec4 v_streak;  // where the sun is mirrored, in pixels, and 1 over its size
flat PASS vec3 v_sun;
flat PASS vec4 v_mirror;  // from pixels to the reflection, its strength, its height from the ball
#endif
