"""A theme as the shaders take it."""

from math import radians, sin
from struct import Struct

from game.level.space import NORTH, Vec3, facing, rotate
from game.render.geometry.scenery import ground_axis, sun_direction
from game.render.theme import Theme

THEME_BLOCK = Struct("32f" + "3f4x" * 11 + "4f" + "3f4x" * 3)  # the block of theme.glsl


def light_direction(theme: Theme, heading: float) -> Vec3:
    """Toward the light. It turns with the start's heading, by right angles: see shadows.py."""
    bearing = theme.light.bearing + round(heading / 90) * 90
    return rotate(facing(bearing, theme.light.height), NORTH)


def theme_block(theme: Theme, heading: float, outlook: float) -> bytes:
    """For a level whose start faces `heading`, and whose scenery faces `outlook`."""
    light, sky, ground = theme.light, theme.sky, theme.ground
    scenery_bearing = light.bearing if light.scenery_bearing is None else light.scenery_bearing
    return THEME_BLOCK.pack(
        *(*light_direction(theme, heading), theme.neon),
        *(*rotate(facing(scenery_bearing, light.height), NORTH), sky.depth),
        *(*light.lit, -ground.drop),
        *(*light.shade, ground.shadows),
        *(*light.rim, theme.bloom * 3),
        *(*theme.fog.colour, 0.3 if theme.dark else 0.6),
        *(*sky.zenith, ground.drift),
        *(*rotate(facing(outlook), sun_direction(theme)), sky.glare),
        *(*sky.middle, *sky.horizon, *ground.far, *ground.near, *sky.sun),
        *(*sun_direction(theme), *theme.seam_colour, *theme.sheen),
        *(*sky.tint, *ground.lines[0], *ground.lines[1]),
        *(*ground_axis(theme), sin(radians(ground.curve))),
        *(channel for colour in theme.ball for channel in colour),
    )
