"""Practising a level: as often as you like, with rewind and slow motion."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.level.built import Level
from game.level.catalogue import LevelRef
from game.play.phase import Phase
from game.screens.language import _
from game.screens.play import RETRY
from game.screens.recorded_run import RecordedRun
from game.screens.widgets.prompts import Prompt
from game.sim.replay import Replay
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_SETTLE_SECONDS = 0.3  # after the goal; a press before then was meant for the ball


class PracticeRun(RecordedRun):
    def __init__(
        self,
        app: "App",
        ref: LevelRef,
        following: Sequence[LevelRef] = (),
        rival: Replay | None = None,
        level: Level | None = None,
    ) -> None:
        self._following = list(following)
        super().__init__(app, ref, "practice", level=level, rival=rival)

    def tag(self) -> str:
        return _("Practice")

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        if self.visit.phase is not Phase.CLEARED:
            return prompts
        if self._following:
            return [Prompt("skip", N_("Next level")), *prompts]
        return [Prompt("skip", N_("Again")), *(each for each in prompts if each != RETRY)]

    def cleared(self, given: InputFrame) -> None:
        if self._following:
            self.expect(self._following[0])
        if "skip" in given.pressed and self.visit.phase_seconds > _SETTLE_SECONDS:
            if self._following:
                self.go_to(self._following.pop(0))
            else:
                self.visit.retry(fresh=True)
