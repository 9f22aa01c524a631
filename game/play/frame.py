"""What a visit or a playback hands to the renderer, the sound and the records each frame."""

from typing import NamedTuple

from game.camera.view import Moment, View
from game.sim.state import Event
from game.store.attempt import FinishedAttempt


class Frame(NamedTuple):
    moment: Moment
    view: View
    events: tuple[Event, ...] = ()
    finished: tuple[FinishedAttempt, ...] = ()
    spawned: bool = False  # the ball has just been put on the start
