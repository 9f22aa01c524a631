"""How far up or down the camera looks."""

from math import atan2, cos, degrees, radians, sin

from game.camera.easing import clamp, closing, ramp
from game.level.space import UP, Vec3, length, lerp, sub
from game.sim.state import Footing

LEVEL_PITCH = -20.0  # on a flat floor
PITCH_LIMITS = (-58.0, -2.0)
UPHILL_SHARE = 0.6  # following a climb in full would put the camera in the floor at its foot
FOLLOW_SECONDS = 0.3
STEEPEST_FLOOR = cos(radians(55))  # as the normal's height

# In a loop the normal runs ahead of its own recent average, by about this many radians or more.
RECENT_SECONDS = 0.1
CURLING_LAGS = (0.08, 0.2)

NUDGE_DEGREES = 16.0
NUDGE_SECONDS = 0.2


class Pitch:
    """Follows the slope of the floor, and holds still in the air and in loops."""

    def __init__(self) -> None:
        self._following = LEVEL_PITCH
        self._nudged = 0.0
        self._recent_normal = UP

    def advance(self, floor: Footing | None, yaw: float, nudge: float, seconds: float) -> float:
        self._nudged += (nudge * NUDGE_DEGREES - self._nudged) * closing(seconds, NUDGE_SECONDS)
        if floor is not None:
            self._follow(floor.normal, yaw, seconds)
        return self._following + self._nudged

    def _follow(self, normal: Vec3, yaw: float, seconds: float) -> None:
        self._recent_normal = lerp(self._recent_normal, normal, closing(seconds, RECENT_SECONDS))
        if normal[2] < STEEPEST_FLOOR:
            return
        steady = 1 - ramp(length(sub(normal, self._recent_normal)), *CURLING_LAGS)
        downhill = normal[0] * sin(radians(yaw)) + normal[1] * cos(radians(yaw))
        climb = degrees(atan2(-downhill, normal[2]))
        wanted = clamp(LEVEL_PITCH + climb * (UPHILL_SHARE if climb > 0 else 1), *PITCH_LIMITS)
        self._following += (wanted - self._following) * closing(seconds * steady, FOLLOW_SECONDS)
