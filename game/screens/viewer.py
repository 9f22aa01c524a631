"""Watching a replay, with pause, scrubbing and speed."""

from typing import TYPE_CHECKING

from game.input.frame import InputFrame
from game.level.built import Level
from game.play.playback import Playback
from game.render.canvas import Box, Canvas
from game.render.canvas_icons import Point
from game.screens import icons
from game.screens.hud import MARGIN, draw_name, draw_notice
from game.screens.language import _, clock
from game.screens.page import BACK
from game.screens.screen import Screen
from game.screens.stage import Scene
from game.screens.style import GLASS, GOLD, MIST, PAPER, SHADE
from game.screens.widgets.prompts import Prompt, clicked, draw_prompts
from game.sim.replay import Replay
from game.sim.simulation import Simulation
from game.store.replay_shelf import keep_replay
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_SCRUB_SPEED = 4.0
_SAVE = Prompt("next_tab", N_("Save"))


class Viewer(Screen):
    def __init__(
        self, app: "App", level: Level, replay: Replay, start: float = 0.0, may_save: bool = False
    ) -> None:
        super().__init__(app)
        app.stage.load(level)
        self._level, self._replay, self._start, self._may_save = level, replay, start, may_save
        self._simulation = Simulation(level)
        self.playback = Playback(self._simulation, replay, app.camera)
        self.playback.seek(start)
        self.playing, self.speed = True, 1.0
        self._rate = 0.0  # seconds of the replay in a second, just now
        self._dragging = False
        self._prompt_places: dict[Prompt, Box] = {}
        app.wipe.start()

    def shown(self) -> None:
        self.app.audio.set_paused(False)

    def leave(self) -> None:
        self._simulation.close()

    def update(self, given: InputFrame, seconds: float) -> None:
        actions = self._point(given) or given.menu
        if "back" in actions or "pause" in given.pressed:
            self.app.audio.cue("back")
            self.app.pop()
            return
        if "confirm" in actions:
            self.playing = not self.playing
        if step := ("up" in actions) - ("down" in actions) or given.wheel:
            self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]
            self.app.audio.cue("adjust")
        if "next_tab" in actions and self._may_save:
            keep_replay(self._replay)
            self._may_save = False
            self.app.tell(_("You will find it under Replays."), _("Replay saved"))
        scrub = ("right" in given.menu_held) - ("left" in given.menu_held)
        running = self.playing and not self._dragging
        self._rate = scrub * (_SCRUB_SPEED if self.playing else 1) or self.speed * running
        if self.playback.over:
            self._rate = min(self._rate, 0.0)
            if running and not scrub:
                self.playback.seek(self._start)

    def scene(self, seconds: float) -> Scene:
        passed = seconds * self._rate
        frame = self.playback.advance(passed)
        return Scene(self._level, frame, abs(passed), self._level.theme, live=self._rate > 0)

    def draw(self, canvas: Canvas) -> None:
        draw_name(canvas, _("Replay"), _(self._level.name))
        if self.playback.level_changed:
            draw_notice(canvas, _("The level has changed since this run"))
        bar, track = self._bar, self.track
        canvas.slab(bar, GLASS)
        canvas.icon(
            icons.PAUSE if self.playing else icons.PLAY, bar.x + 42, track.middle, 24, PAPER
        )
        time = min(self.playback.time, self.playback.seconds)
        canvas.figures(clock(time), track.x - 22, track.middle, 26, PAPER, align=1)
        played = track.width * time / max(self.playback.seconds, 1e-6)
        canvas.slab(track, SHADE)
        canvas.slab(track._replace(width=played), GOLD)
        canvas.slab(Box(track.x + played - 5, track.middle - 13, 10, 26), PAPER)
        dial = self._dial
        canvas.icon(icons.LEFT, dial.x + 12, dial.middle, 16, MIST)
        canvas.text(f"{self.speed:g}×", dial.centre, dial.middle, 22, PAPER, align=0.5, room=72)
        canvas.icon(icons.RIGHT, dial.right - 12, dial.middle, 16, MIST)
        self._prompt_places = draw_prompts(
            canvas, self.app.controls, self._prompts(), bar.x + 26, bar.y + 72, room=bar.width - 60
        )

    @property
    def _bar(self) -> Box:
        canvas = self.app.canvas
        return Box(canvas.width / 2 - 500, canvas.height - MARGIN - 100, 1000, 100)

    @property
    def track(self) -> Box:
        return Box(self._bar.x + 190, self._bar.y + 25, 630, 10)

    @property
    def _dial(self) -> Box:
        return Box(self.track.right + 30, self._bar.y + 10, 120, 40)

    def _prompts(self) -> list[Prompt]:
        prompts = [Prompt("confirm", N_("Pause") if self.playing else N_("Play"))]
        if self.app.controls.device == "mouse":
            prompts += [Prompt("up", N_("Speed"), N_("Wheel"))]
        else:
            prompts += [Prompt("right", N_("Scrub"), "← →"), Prompt("up", N_("Speed"), "↑ ↓")]
        if self._may_save:
            clicks = self.app.controls.device == "mouse"
            prompts += [_SAVE._replace(control=N_("Click here")) if clicks else _SAVE]
        return [*prompts, BACK]

    def _point(self, given: InputFrame) -> tuple[str, ...]:
        """What a click stands for. Dragging along the track seeks."""
        track = self.track
        on_track = given.click and track.grown(16).holds(given.pointer)
        self._dragging = on_track or (self._dragging and given.dragging)
        if self._dragging:
            share = min(max((given.pointer[0] - track.x) / track.width, 0.0), 1.0)
            if on_track or given.pointer_moved:
                self.playback.seek(share * self.playback.seconds)
            return ()
        return (self._meaning(given.pointer),) if given.click else ()

    def _meaning(self, pointer: Point) -> str:
        if self._dial.holds(pointer):
            return "up" if pointer[0] > self._dial.centre else "down"
        return clicked(self._prompt_places, pointer) or "confirm"
