"""A course played in order, with no pause between its levels."""

from typing import TYPE_CHECKING

from game.errors import AskewError
from game.input.frame import InputFrame
from game.input.keys import TILT_KEYS
from game.level.catalogue import Course, LevelRef
from game.play.phase import Phase
from game.screens.language import _, tag_of
from game.screens.play import PAUSE, REPLAY, RETRY
from game.screens.recorded_run import RecordedRun
from game.screens.results import ResultsPage
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.widget import Headline, Widget
from game.store.career import Report
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

CELEBRATION = 1.8  # seconds from a goal to the next level
_SHORTEST_CELEBRATION = 0.3
_PROMPTED_FOR = 4.0  # seconds into an attempt

SKIP_OFFER = Prompt("pause", N_("Stuck? You may skip this level"))


class GauntletRun(RecordedRun):
    def __init__(
        self, app: "App", course: Course, ref: LevelRef, round_name: str | None = None
    ) -> None:
        self.course = course
        app.telemetry.course_opened(course)
        super().__init__(
            app, ref, "playtest" if round_name else "gauntlet", course=course, round_name=round_name
        )
        if round_name and not app.telemetry.enabled:
            text = _("There will be nothing to send back. Turn it on in Options › Playtest.")
            app.tell(text, _("Recording is off"))

    def tag(self) -> str:
        return tag_of(self.course, self.ref)

    def update(self, given: InputFrame, seconds: float) -> None:
        super().update(given, seconds)
        run = self.app.career.progress.run(self.course.id)
        shown = self.app.settings.show_splits and not self.ref.extra
        self.hud.course_clock = run.seconds if run and shown and not run.forfeited else None

    def may_retry(self) -> bool:
        return self.visit.phase is not Phase.CLEARED  # the run has already moved on

    def prompts(self) -> list[Prompt]:
        visit = self.visit
        if visit.phase is Phase.CLEARED:
            return [Prompt("skip", N_("Next")), REPLAY]
        rolling = visit.phase in (Phase.BEAT, Phase.ROLLING)
        at_the_start = rolling and visit.state.time < _PROMPTED_FOR
        if (at_the_start or visit.phase is Phase.FALLEN) and self._may_skip():
            return [*super().prompts(), SKIP_OFFER]
        if rolling and self.ref.id == self.course.levels[0].id:
            newcomer = not self.app.career.progress.tally("clears")
            if newcomer or (at_the_start and visit.attempts <= 1):
                return [*self._steering_prompts(), RETRY, PAUSE]
        return super().prompts()

    def pause_items(self) -> list[Widget]:
        items = super().pause_items()
        if self._may_skip() and self.may_retry():
            help = N_("Go on to the next level. The course time is forfeited.")
            # Never where Retry was, which by now is chosen without looking.
            items += [Headline(N_("Skip level"), self._skip, help)]
        return items

    def cleared(self, given: InputFrame) -> None:
        if self.report and self.report.next_level:
            self.expect(self.report.next_level)
        wait = _SHORTEST_CELEBRATION if "skip" in given.pressed else CELEBRATION
        if self.visit.phase_seconds >= wait and self.report:
            self._move_on(self.report)

    def announce(self, report: Report) -> None:
        super().announce(report)
        into_extras = report.next_level and report.next_level.extra
        if (report.result or into_extras) and not self.ref.extra:
            self.app.telemetry.course_finished()

    def _steering_prompts(self) -> list[Prompt]:
        controls, tilt = self.app.controls, Prompt("tilt_up", N_("Tilt"))
        if controls.device == "mouse":
            return [tilt, Prompt("recentre", N_("Recentre"))]
        if controls.device == "controller":
            return [tilt]
        if "keyboard" not in self.app.settings.bindings:
            return [tilt._replace(control=N_("Arrows"))]
        right, left, up, down = (_(controls.prompt(action)) for action in TILT_KEYS)
        return [tilt._replace(control=f"{up} {left} {down} {right}")]

    def _may_skip(self) -> bool:
        run = self.app.career.progress.run(self.course.id)
        return run is not None and run.may_skip

    def _skip(self) -> None:
        self.app.return_to(self)
        self.leave()  # the attempt under way belongs to the level that is being skipped
        report = self.app.career.skip(self.course)
        self.announce(report)
        self._move_on(report)

    def _move_on(self, report: Report) -> None:
        app = self.app
        if report.result:
            is_round = self.visit.circumstances.round is not None
            app.replace(ResultsPage(app, self.course, report.result, is_round))
            return
        try:
            self.go_to(report.next_level or app.career.resume(self.course))
        except AskewError:  # the file has been broken since the course was read
            app.pop()
            raise
