"""Playing a level. This screen records nothing: the gauntlet and practice build on it."""

import gc
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.input.actions import CENTRE
from game.input.frame import InputFrame
from game.level.built import Hint, Level
from game.play.frame import Frame
from game.play.phase import Phase
from game.play.track import Track
from game.play.visit import Visit
from game.render.canvas import Canvas
from game.render.renderer import Ghost
from game.screens.hud import MARGIN, Hud, draw_stick
from game.screens.language import _
from game.screens.minimap import Minimap
from game.screens.options import OptionsPage
from game.screens.overview import Overview
from game.screens.pause import Pause
from game.screens.screen import Screen
from game.screens.stage import Scene
from game.screens.viewer import Viewer
from game.screens.widgets.prompts import Prompt, draw_prompts
from game.screens.widgets.widget import Headline, Widget
from game.sim.simulation import Simulation
from game.sim.state import Target
from game.store.attempt import Circumstances, FinishedAttempt, Mode
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

FRESH_HOLD = 0.6  # seconds for which retry is held to start afresh
_REPLAY_LEAD_IN = 6.0  # seconds before a failure at which its instant replay begins
_CONTROLS_SHOWN = 3.0  # seconds into an attempt for which the controls are named

RETRY, REPLAY = Prompt("retry", N_("Retry")), Prompt("instant_replay", N_("Replay"))
PAUSE = Prompt("pause", N_("Pause"))


class PlayScreen(Screen):
    input_mode = "play"

    def __init__(
        self,
        app: "App",
        level: Level,
        level_id: str,
        mode: Mode = "practice",
        *,
        fly_around: bool = True,
        script: Sequence[Target] | None = None,
        round_name: str | None = None,
    ) -> None:
        super().__init__(app)
        self._circumstances = Circumstances(level_id, mode, app.controls.device, round=round_name)
        self._simulation: Simulation | None = None
        self._advanced: tuple[Frame, float] | None = None  # in this frame, and by how long
        self.ghost: Track | None = None
        self.enter(level, level_id, fly_around, script)

    def attempt_began(self) -> None:
        """The ball is on the start."""

    def attempt_ended(self, attempt: FinishedAttempt) -> None:
        """However it ended, by leaving the level too."""

    def cleared(self, given: InputFrame) -> None:
        """Each frame after a goal."""

    @property
    def _switched(self) -> bool:
        return bool(self.visit.level.lasting(self.visit.state.fired))

    def tag(self) -> str:
        """What stands before the level's name, translated."""
        return ""

    def may_retry(self) -> bool:
        return True

    def enter(
        self,
        level: Level,
        level_id: str,
        fly_around: bool = True,
        script: Sequence[Target] | None = None,
    ) -> None:
        """Begins a visit to a level, ending the one before."""
        app = self.app
        app.stage.load(level)
        self.leave()
        self._simulation = Simulation(level)
        self.visit = Visit(
            self._simulation,
            replace(self._circumstances, level_id=level_id, device=app.controls.device),
            app.camera,
            aspect=app.window.aspect,
            fly_around=fly_around,
            script=script,
        )
        self.hud = Hud(level)
        self._minimap = Minimap(level) if app.settings.minimap else None
        self._stick, self._slow = CENTRE, False
        self._advanced = None
        if fly_around:
            app.wipe.start()

    def leave(self) -> None:
        if self._simulation:
            simulation, self._simulation = self._simulation, None
            with simulation:
                for attempt in self.visit.leave():
                    self.attempt_ended(attempt)

    def shown(self) -> None:
        self.app.audio.set_paused(False)
        if not self.app.settings.hints:
            self.hud.show_hint("")

    def update(self, given: InputFrame, seconds: float) -> None:
        visit = self.visit
        if given.unplugged:
            self.app.tell(
                _("Plug it in again, or use the mouse or keys."), _("Controller unplugged")
            )
        if given.interrupted or "pause" in given.pressed:
            self.pause()
        elif "instant_replay" in given.pressed and self._may_replay():
            self.replay()
        else:
            was_cleared = visit.phase is Phase.CLEARED
            self._obey(given)
            self._advance(given, seconds)
            if was_cleared and visit.phase is Phase.CLEARED:
                self.cleared(given)

    def scene(self, seconds: float) -> Scene:
        visit, app = self.visit, self.app
        if (visit.options, visit.aspect) != (app.camera, app.window.aspect):
            visit.options, visit.aspect = app.camera, app.window.aspect
            if not self._advanced:  # paused, and a camera option is being changed
                self._take(visit.advance(0.0))
        advanced, self._advanced = self._advanced, None
        frame, passed = advanced or (visit.frame._replace(events=()), 0.0)
        live = advanced is not None and visit.phase not in (Phase.FLY_AROUND, Phase.HIGHLIGHT)
        time_left = visit.time_left if visit.phase is Phase.ROLLING else None
        return Scene(visit.level, frame, passed, visit.level.theme, self._ghosts(), live, time_left)

    def draw(self, canvas: Canvas) -> None:
        visit, controls = self.visit, self.app.controls
        self.hud.draw(canvas, visit)
        if visit.phase not in (Phase.FLY_AROUND, Phase.CLEARED):
            if controls.device == "mouse":
                draw_stick(canvas, self._stick)
            if self.app.settings.minimap:
                self._minimap = self._minimap or Minimap(visit.level)
                top = self.hud.times_bottom + 4
                self._minimap.draw(canvas, top, visit.frame.moment, visit.frame.view.yaw)
        if prompts := self.prompts():
            self._draw_prompts(canvas, prompts)

    def _draw_prompts(self, canvas: Canvas, prompts: list[Prompt]) -> None:
        visit, controls = self.visit, self.app.controls
        x, y = canvas.width / 2, canvas.height - MARGIN - 21
        if visit.phase is Phase.FLY_AROUND:  # the level's name is in the way
            x = canvas.width - 150

        def draw_them() -> None:
            room = 240 if visit.phase is Phase.FLY_AROUND else 790
            draw_prompts(canvas, controls, prompts, x, y, room=room, align=0.5, backed=True)

        canvas.keep("prompts", (tuple(prompts), x, controls.device, self.app.settings), draw_them)

    def prompts(self) -> list[Prompt]:
        visit = self.visit
        if visit.phase in (Phase.FLY_AROUND, Phase.HIGHLIGHT):
            return [Prompt("skip", N_("Skip"))]
        if visit.phase is Phase.CLEARED:
            return [RETRY, REPLAY, PAUSE]
        rewind = [Prompt("rewind", N_("Rewind"))] if self._assists else []
        if visit.phase is Phase.FALLEN:
            return [RETRY, REPLAY, *rewind]
        if self._assists and visit.attempts <= 1 and visit.state.time < _CONTROLS_SHOWN:
            return [RETRY, *rewind, Prompt("slow_motion", N_("Slow motion")), PAUSE]
        return []

    def pause_items(self) -> list[Widget]:
        """Between Resume and Options."""
        app, visit = self.app, self.visit
        items: list[Widget] = []
        if self.may_retry():
            items += [Headline(N_("Retry"), lambda: self._resume_with_retry(False))]
        if self.may_retry() and self._switched:
            help = N_("Resets the switches, so that the run can set a record.")
            items += [Headline(N_("Start afresh"), lambda: self._resume_with_retry(True), help)]
        items += [Headline(N_("Overview"), lambda: app.push(Overview(app, visit)))]
        if visit.last_attempt:
            items += [Headline(N_("Instant replay"), self.replay)]
        return items

    def pause(self) -> None:
        app = self.app
        app.audio.cue("pause")
        app.audio.set_paused(True)
        app.push(Pause(app, self._pause_menu, self.visit, self.tag))

    def replay(self) -> None:
        if attempt := self.visit.last_attempt:
            run = attempt.replay
            start = 0.0 if run.outcome == "goal" else max(run.seconds - _REPLAY_LEAD_IN, 0.0)
            self.app.push(Viewer(self.app, self.visit.level, run, start, may_save=True))

    @property
    def _assists(self) -> bool:
        return self._circumstances.mode == "practice"

    def _may_replay(self) -> bool:
        between_runs = self.visit.phase in (Phase.FALLEN, Phase.CLEARED, Phase.BEAT)
        return between_runs and self.visit.last_attempt is not None

    def _pause_menu(self) -> list[Widget]:
        app = self.app
        return [
            Headline(N_("Resume"), app.pop),
            *self.pause_items(),
            Headline(N_("Options"), lambda: app.push(OptionsPage(app))),
            Headline(N_("Leave"), self._leave_from_pause, N_("Your progress is saved.")),
        ]

    def _resume_with_retry(self, fresh: bool) -> None:
        self.app.return_to(self)
        self.visit.retry(fresh)

    def _leave_from_pause(self) -> None:
        self.app.audio.set_paused(False)
        self.app.return_to(self, and_leave=True)

    def _obey(self, given: InputFrame) -> None:
        visit = self.visit
        if given.device != visit.circumstances.device:
            visit.circumstances = replace(visit.circumstances, device=given.device)
        if visit.phase in (Phase.FLY_AROUND, Phase.HIGHLIGHT):
            if given.any_press:
                visit.skip()
        elif "retry" in given.pressed and self.may_retry():
            visit.retry()
            self.app.audio.cue("retry")
        elif given.held.get("retry", 0.0) > FRESH_HOLD and self._switched and self.may_retry():
            visit.retry(fresh=True)
            self.app.audio.cue("retry")
        elif "slow_motion" in given.pressed and self._assists:
            self._slow = not self._slow

    def _advance(self, given: InputFrame, seconds: float) -> None:
        visit, before = self.visit, self.visit.phase
        rewind = self._assists and "rewind" in given.held
        frame = visit.advance(seconds, given.stick, given.nudge, rewind=rewind, slow=self._slow)
        self._advanced, self._stick = (frame, seconds), given.stick
        self._take(frame)
        if visit.attempts <= 1 and visit.phase is not before:
            if visit.phase is Phase.BEAT:
                self.app.audio.cue("ready")
            elif before is Phase.BEAT:
                self.app.audio.cue("go")
        self.hud.update(seconds)
        self.hud.notice = self._notice()
        if visit.phase is Phase.ROLLING:
            # Left to itself, the collector saves up a run's garbage and spends a frame on it.
            gc.collect(1)

    def _take(self, frame: Frame) -> None:
        app, elements = self.app, self.visit.level.elements
        for attempt in frame.finished:
            self.attempt_ended(attempt)
        if frame.spawned:
            app.controls.recentre()
            self.attempt_began()
        if frame.events:
            app.controls.rumble(frame.events)
        for event in frame.events:
            hint = None if event.element is None else elements[event.element]
            if isinstance(hint, Hint) and app.settings.hints:
                self.hud.show_hint(_(hint.text))

    def _notice(self) -> str:
        if self._slow:
            return _("Slow motion: no record")
        if self.visit.sets_records:
            return ""
        if self._switched:
            control = _(self.app.controls.prompt("retry"))
            return _("No record: hold {control} to start afresh").format(control=control)
        return _("Assisted: no record")

    def _ghosts(self) -> list[Ghost]:
        visit = self.visit
        if not self.ghost or visit.phase is Phase.FLY_AROUND:
            return []
        time = visit.frame.moment.time
        moment = self.ghost.moment_at(time)
        return [Ghost(moment.ball, moment.ball_turn)] if 0 < time < self.ghost.seconds + 1 else []
