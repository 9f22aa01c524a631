"""Play that counts: its attempts reach the save and the telemetry, and it has a ghost."""

from contextlib import suppress
from typing import TYPE_CHECKING

import filelock  # noqa: F401 (loaded now, as the first save must not stall a frame to load it)

from game.errors import AskewError
from game.level.built import Level
from game.level.catalogue import Course, LevelRef, proof_path
from game.play.phase import Phase
from game.play.track import Track
from game.render.canvas import Canvas
from game.screens import icons
from game.screens.clear_card import draw_clear_card
from game.screens.feedback import FeedbackPage
from game.screens.language import _, clock
from game.screens.play import PlayScreen
from game.screens.widgets.widget import Headline, Widget
from game.sim.replay import Replay
from game.store.attempt import FinishedAttempt, Mode
from game.store.career import Report
from game.store.replay_file import load_replay
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App


class RecordedRun(PlayScreen):
    def __init__(
        self,
        app: "App",
        ref: LevelRef,
        mode: Mode,
        *,
        course: Course | None = None,
        level: Level | None = None,
        rival: Replay | None = None,
        round_name: str | None = None,
    ) -> None:
        self.ref, self._course, self._rival = ref, course, rival
        self.report: Report | None = None  # on the latest attempt
        level = level or app.preloader.take(ref.path)
        super().__init__(app, level, ref.id, mode, round_name=round_name)

    def expect(self, ref: LevelRef) -> None:
        """Builds the next level during the celebration."""
        self.app.preloader.expect(ref.path)

    def go_to(self, ref: LevelRef) -> None:
        self.enter(self.app.preloader.take(ref.path), ref.id)
        self.ref, self._rival = ref, None
        self.refresh()

    def times(self) -> list[tuple[str, str]]:
        level, times = self.visit.level, []
        if best := self.app.career.progress.level(self.ref.id).best_on(level.hash):
            times += [(_("Best"), clock(best))]
        if self._rival:
            times += [(_("Rival"), clock(self._rival.seconds))]
        elif level.par:
            times += [(_("Par"), clock(level.par))]
        return times

    def shown(self) -> None:
        super().shown()
        self.refresh()

    def refresh(self) -> None:
        """Reads the records and the options again."""
        self.hud.tag, self.hud.times = self.tag(), tuple(self.times())
        self.hud.artifact_owned = self.app.career.progress.level(self.ref.id).artifact
        replay = self._ghost_replay()
        self.ghost = Track(replay) if replay else None

    def attempt_began(self) -> None:
        if self.report and self.report.best_time:
            self.refresh()
        self.hud.times = tuple(self.times())
        self.app.telemetry.attempt_started(self.visit.level, self.visit.circumstances)

    def attempt_ended(self, attempt: FinishedAttempt) -> None:
        self.app.telemetry.attempt_finished(attempt)
        self.announce(self.app.career.record(attempt, self._course))

    def announce(self, report: Report) -> None:
        app, self.report = self.app, report
        if report.best_time and report.previous_best:
            app.audio.cue("record")
        if report.extras_opened:
            text = _("You hold every artifact of this course.")
            app.tell(text, _("Extra levels open"), icons.ARTIFACT)
        for course in report.courses_opened:
            heading = _("{course} is open").format(course=_(course.name))
            app.tell(_("You will find it under Courses."), heading, icons.FLAG)
        for achievement in report.achievements:
            app.tell(_(achievement.description), _(achievement.name), icons.STAR)
        if report.achievements or report.extras_opened or report.courses_opened:
            app.audio.cue("achievement")

    def pause_items(self) -> list[Widget]:
        app, items = self.app, super().pause_items()
        if app.telemetry.enabled:
            help = N_("Leave the designer a rating and a note.")
            items += [
                Headline(N_("Rate level"), lambda: app.push(FeedbackPage(app, self.visit)), help)
            ]
        return items

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        visit = self.visit
        if visit.phase is Phase.CLEARED and visit.last_attempt and self.report:
            splits = self.app.settings.show_splits
            draw_clear_card(canvas, visit.phase_seconds, visit.last_attempt, self.report, splits)

    def _ghost_replay(self) -> Replay | None:
        wanted, level = self.app.settings.ghost, self.visit.level
        if self._rival:
            return self._rival
        if wanted == "best":
            return self.app.career.best_replay(self.ref.id, level.hash)
        if wanted == "par":
            with suppress(AskewError):  # a user's level need have no proof
                proof = load_replay(proof_path(self.ref.path))
                return proof if proof.level_hash == level.hash else None
        return None
