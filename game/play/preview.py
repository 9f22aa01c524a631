"""Shows what a switch does while the clock is stopped."""

from game.camera.shots import Highlight, unseen_effect
from game.camera.sight import Sight
from game.camera.view import Moment, View
from game.level.built import Firing, Level, Switch

SHORTEST_EFFECT = 1.0  # seconds; a mover that is merely started is shown for this long


class Preview:
    """Only the switch's own rigs move, as if it had fired earlier and earlier."""

    def __init__(self, shot: Highlight, moment: Moment, index: int, switch: Switch) -> None:
        self._shot = shot
        self._moment = moment
        self._index = index
        self._effect_seconds = switch.acts_for or SHORTEST_EFFECT

    def advance(self, seconds: float) -> tuple[Moment, View]:
        view = self._shot.advance(self._moment, seconds)
        share = self._shot.shown_share
        fired = tuple(firing for firing in self._moment.fired if firing.switch != self._index)
        if share >= 0:
            fired += (Firing(self._index, self._moment.time - share * self._effect_seconds),)
        return self._moment._replace(fired=fired), view


def preview_if_unseen(
    level: Level, index: int, moment: Moment, view: View, aspect: float, sight: Sight
) -> Preview | None:
    switch = level.elements[index]
    assert isinstance(switch, Switch)
    effect = unseen_effect(level, switch, moment, view, aspect, sight)
    if effect is None:
        return None
    return Preview(Highlight(effect, moment, view, aspect), moment, index, switch)
