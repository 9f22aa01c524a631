from typing import get_args

from game.camera.view import Moment
from game.sim.state import EventKind, Footing

EVENT_KINDS = [kind for literal in get_args(EventKind) for kind in get_args(literal)]


def rolling(speed, surface="normal"):
    floor = Footing(0, 0, (0, 0, 0), (0, 0, 1), (0, 0, 0), surface)
    return Moment(0, (0, 0, 0.5), (0, speed, 0), floor=floor)
