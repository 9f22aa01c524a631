// What ball.vert hands to ball.frag. Places are measured from the eye.
PASS vec3 v_sight;
flat PASS vec4 v_sphere;   // centre, radius
flat PASS vec4 v_unturn;
flat PASS vec4 v_key;      // toward the light, and the least glow
flat PASS vec4 v_shade;    // and the metres in a pixel
flat PASS vec4 v_rim;      // and the width of the outline
flat PASS vec4 v_ghost;    // its colour, and 1; all 0 for the ball itself
flat PASS mat3 v_colours;
flat PASS vec3 v_depth;    // the near and far terms of the projection, and the floor's height
