// What border.vert hands to border.frag.
PASS vec4 v_strip;        // how far across it, which stripe, haze, and height above the cutaway's floor
PASS vec3 v_shadow;
flat PASS vec3 v_first;
flat PASS vec3 v_step;    // from that to the second colour
flat PASS vec3 v_shade;   // the share of a colour that a shadow takes
flat PASS vec3 v_fog;
flat PASS vec2 v_fade;    // softness, opacity
flat PASS vec4 v_cutaway;
