// The haze between the banks of cloud.
#include "distance.glsl"

void main() { colour = dithered(v_air); }
