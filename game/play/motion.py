"""Frames to ticks, and ticks back to the instant that a frame shows."""

from math import ceil, degrees

from game.camera.view import Moment
from game.level.built import Artifact, Level
from game.level.space import UNTURNED, Quat, Vec3, about, combine, length, lerp, scale
from game.sim.state import TICK_RATE, State, Target, Tilt
from game.sim.tilt import eased

LONGEST_FRAME = 0.1  # seconds; a longer hitch slows the game rather than piling up ticks
ROUNDING = 1e-6  # of a tick, so that four quarters of a frame make exactly as many as the whole


class Motion:
    """The ball's last two states, and where the frame falls between them.

    The simulation runs up to a tick *ahead* of the frame, so a frame never shows stale input.
    """

    def __init__(self, level: Level, state: State, ball_turn: Quat = UNTURNED) -> None:
        self.state = self._before = state
        self._artifacts = frozenset(level.indices_of(Artifact))
        self._ball_turn = ball_turn
        self._ahead = 0.0  # ticks

    @property
    def share(self) -> float:
        """How far the frame is from the earlier state to the later."""
        return 1 - self._ahead

    def due(self, seconds: float) -> int:
        """Lets time pass, and says how many ticks must now be run."""
        owed = min(seconds, LONGEST_FRAME) * TICK_RATE - self._ahead
        ticks = max(0, ceil(owed - ROUNDING))
        self._ahead = ticks - owed
        return ticks

    def spin(self, seconds: float) -> None:
        self._ball_turn = spun(self._ball_turn, self.state.spin, seconds)

    def move_to(self, state: State) -> None:
        self._before, self.state = self.state, state

    def hold_at(self, state: State) -> None:
        """Shows exactly that state."""
        self._before = self.state = state

    def moment(self, newest: Target | None = None) -> Moment:
        """The instant to draw. The tilt answers the newest target even if no tick has used it."""
        before, state, share = self._before, self.state, self.share
        tilt = state.tilt if newest is None or before is state else eased(before.tilt, newest)
        return Moment(
            before.time + (state.time - before.time) * share,
            lerp(before.position, state.position, share),
            state.velocity,
            self._ball_turn,
            between_tilts(before.tilt, tilt, share),
            state.floor,
            state.fired,
            not self._artifacts.isdisjoint(state.spent),
            state.outcome,
            state.deeds,
            state.foe,
        )


def between_tilts(start: Tilt, end: Tilt, share: float) -> Tilt:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def spun(turn: Quat, spin: Vec3, seconds: float) -> Quat:
    """The drawn ball's orientation after spinning for a while. The physics keeps none."""
    rate = length(spin)
    if not rate:
        return turn
    return combine(about(scale(spin, 1 / rate), degrees(rate * seconds)), turn)
