"""A theme as the shaders take it."""

from math import radians, sin
from typing import Any

from game.level.space import NORTH, Quat, facing, rotate, scale
from game.render.geometry.scenery import ground_axis, sun_direction
from game.render.theme import Theme

BALL_GLOW = 0.22  # the light that the ball spills on the floor among neon


def light_turn(theme: Theme, heading: float) -> Quat:
    """Takes +Y toward the light, where the start faces `heading`."""
    return facing(theme.light.bearing + heading, theme.light.height)


def theme_uniforms(theme: Theme, heading: float) -> dict[str, Any]:
    light, sky, ground = theme.light, theme.sky, theme.ground
    return {
        "to_light": rotate(light_turn(theme, heading), NORTH),
        "scenery_light": rotate(light_turn(theme, 0), NORTH),
        "lit_tint": light.lit,
        "shade_tint": light.shade,
        "rim_tint": light.rim,
        "fog_colour": theme.fog.colour,
        "zenith_colour": sky.zenith,
        "middle_colour": sky.middle,
        "horizon_colour": sky.horizon,
        "sky_depth": sky.depth,
        "sun_colour": sky.sun,
        "to_sun": sun_direction(theme),
        "wisps": (*sky.wisps, sky.wisp_opacity),
        "horizon": (*ground_axis(theme), sin(radians(ground.curve))),
        "near_colour": ground.near,
        "far_colour": ground.far,
        "mark_colours": sum(ground.marks, ()),
        "ground_height": -ground.drop,
        "ground_shadows": ground.shadows,
        "seam_colour": theme.seam_colour,
        "sheen_colour": theme.sheen,
        "ball_colours": sum(theme.ball, ()),
        "ball_glow": scale(theme.ball[2], theme.neon * BALL_GLOW),
        "neon": theme.neon,
        "bloom": theme.bloom * 2,
        "threshold": 0.3 if theme.dark else 0.82,
    }
