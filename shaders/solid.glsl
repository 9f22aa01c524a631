// What solid.vert hands to solid.frag. Each program does only what its faces need (see
// brushes.py): its pattern is STRIPES, SQUARES, TILES or any WEAVE, and unless it is ROUNDED a face lies
// within one band of light, which is then worked into its colours.
PASS vec2 v_cell;
PASS vec2 v_view;         // haze, and its trace of plain shading
flat PASS vec3 v_base;    // the colour where the pattern is 0
flat PASS vec3 v_step;    // what the pattern adds to it
flat PASS vec3 v_fog;
flat PASS vec3 v_shade;   // the share of it that a shadow takes
#ifdef TILES
flat PASS vec3 v_seam;    // what a seam adds
#else
flat PASS vec4 v_widths;
flat PASS vec4 v_weave;   // glow as base and step, whether the stripes alternate, zigzag
#endif
PASS float v_eye_height;  // above the face
flat PASS vec2 v_gloss;   // the strength of its sheen, and of its rim light
#ifdef ROUNDED
PASS float v_facing;
#endif
#ifdef SHADOWS
PASS vec3 v_shadow;
#endif
#ifdef CUTAWAY
flat PASS vec4 v_cutaway;
#endif
#if defined(CUTAWAY) || defined(MIRRORED)
PASS float v_kept;        // metres above the least height that may be cut or mirrored
#endif
#ifdef GLOSSY
PASS vec2 v_streak;       // from the mirrored sun, on the screen, multiplied by depth
flat PASS vec3 v_sun;
#endif
#ifdef REFLECTS
PASS float v_off_mirror;
flat PASS vec3 v_mirror;  // from pixels to the reflection, and its strength
#endif
