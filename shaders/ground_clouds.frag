// The haze between the banks of cloud.
#include "backdrop.glsl"

void main() { colour = dithered(v_air); }
