"""The overview that the player steers while the game is paused."""

from game.camera.easing import clamp, closing, ramp, wrap
from game.camera.framing import Framing, fit, outline
from game.camera.options import WIDESCREEN
from game.camera.stills import OVERVIEW_FIELD, OVERVIEW_PITCH
from game.camera.view import Moment, View
from game.level.built import Level

RISE_SECONDS = 0.9
DRIFT_RATE = 8.0  # degrees a second, until the player steers
TURN_RATE = 110.0
RAISE_RATE = 60.0
PITCH_LIMITS = (-88.0, -4.0)
ZOOM_RATE = 0.9  # of the way from the whole level to the ball, each second
CLOSEST = 9.0
REFIT_SECONDS = 0.2


class Orbit:
    """Rises out of the view of play to show the whole level. Zooming closes in on the ball."""

    def __init__(
        self, level: Level, leaving: View, aspect: float = WIDESCREEN, moment: Moment | None = None
    ) -> None:
        self.aspect = aspect
        self._ball = moment.ball if moment else leaving.eye
        self._points = outline(level, moment.time, moment.fired) if moment else outline(level)
        self._leaving = Framing.of(leaving, self._ball)
        self._yaw, self._pitch, self._zoom = leaving.yaw, OVERVIEW_PITCH, 0.0
        self._steered = False
        self._seconds = 0.0
        self._framing = self._wanted()

    def advance(
        self, seconds: float, stick: tuple[float, float] = (0.0, 0.0), zoom: float = 0.0
    ) -> View:
        self._seconds += seconds
        self._steered = self._steered or any(stick)
        rate = -stick[0] * TURN_RATE if self._steered else DRIFT_RATE
        self._yaw = wrap(self._yaw + rate * seconds)
        self._pitch = clamp(self._pitch - stick[1] * RAISE_RATE * seconds, *PITCH_LIMITS)
        self._zoom = clamp(self._zoom + zoom * ZOOM_RATE * seconds, 0.0, 1.0)
        self._framing = self._framing.toward(self._wanted(), closing(seconds, REFIT_SECONDS))
        return self._leaving.toward(self._framing, ramp(self._seconds, 0.0, RISE_SECONDS)).view()

    def _wanted(self) -> Framing:
        whole = fit(self._points, self._yaw, self._pitch, OVERVIEW_FIELD, self.aspect)
        close = whole._replace(focus=self._ball, distance=min(CLOSEST, whole.distance))
        return whole.toward(close, self._zoom)
