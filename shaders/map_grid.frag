// The grid is ruled as it is drawn, so only the sky needs a map.
#include "map.glsl"

void main() { colour = vec4(near_colour, cirrus()); }
