"""What is shown once an attempt has ended. Nothing here is recorded."""

from game.camera.chase import Chase
from game.camera.easing import closing
from game.camera.options import CameraOptions
from game.camera.shots import closing_shot
from game.camera.view import Moment, View
from game.level.space import UP, lerp, scale
from game.play.motion import Motion, between_tilts
from game.sim.simulation import Simulation
from game.sim.state import TICK, State

LEVELLING_SECONDS = 0.25  # the drawn level eases back upright
BRAKING_SECONDS = 0.09  # a winning ball is caught just past the goal, and floats up
FLOAT_HEIGHT = 3.2  # clear of the gate, which would hide it
FLOAT_SECONDS = 0.45


class Aftermath:
    def __init__(
        self,
        simulation: Simulation,
        last: State,
        moment: Moment,
        view: View,
        chase: Chase,
        options: CameraOptions,
    ) -> None:
        self._simulation = simulation
        self._last = moment
        self._motion = Motion(simulation.level, last, moment.ball_turn)
        self._shot = closing_shot(chase, moment, view, options)
        self._drift = last.velocity
        self._tilt = moment.tilt

    def advance(self, seconds: float) -> tuple[Moment, View]:
        for _ in range(self._motion.due(seconds)):
            state = self._motion.state
            if state.outcome == "goal":
                state = self._caught(state)
            self._motion.move_to(self._simulation.step(state, (0, 0))[0])
        self._motion.spin(seconds)
        self._tilt = between_tilts(self._tilt, (0.0, 0.0), closing(seconds, LEVELLING_SECONDS))
        moment = self._motion.moment()._replace(
            tilt=self._tilt, artifact_taken=self._last.artifact_taken
        )
        return moment, self._shot.advance(moment, seconds)

    def _caught(self, state: State) -> State:
        below = self._last.ball[2] + FLOAT_HEIGHT - state.position[2]
        rising = scale(UP, below / FLOAT_SECONDS)
        self._drift = lerp(self._drift, rising, closing(TICK, BRAKING_SECONDS))
        return state._replace(velocity=self._drift)
