"""The frame loop, the stack of screens, and the services that screens share."""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.audio.audio import Audio
from game.camera.options import CameraOptions
from game.errors import AskewError
from game.input.controls import Controls
from game.input.keyboard import toggles_full_screen
from game.options import Settings
from game.render.canvas import Canvas
from game.render.canvas_icons import Icon
from game.render.window import Window
from game.screens.language import _, use_language
from game.screens.overlays import Panel, Toast, Toasts, Wipe
from game.screens.preloader import Preloader
from game.screens.screen import Screen
from game.screens.stage import Scene, Stage
from game.screens.startup import display_mode
from game.screens.style import INK, PAPER
from game.store.career import Career
from game.store.settings import SettingsStore
from game.store.telemetry.recorder import Telemetry

_LONGEST_FRAME = 0.1  # seconds; after a longer stall the game does not try to catch up
_MINIMISED_CAP = 20  # frames a second; nothing is drawn then, so no vsync holds the loop back
_BACK_ON_SCREEN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


class App:
    def __init__(
        self,
        window: Window,
        canvas: Canvas,
        store: SettingsStore,
        overrides: Mapping[str, Any],
        records: bool,
    ) -> None:
        self.window, self.canvas = window, canvas
        self._store, self._overrides, self._records = store, dict(overrides), records
        self.settings: Settings = replace(store.current, **overrides)
        self.first_frame_at = 0.0  # by time.perf_counter
        self.files_to_send: list[Path] = []  # after closing: one for each playtest round played
        self.on_drop: Callable[[Path], None] | None = None
        self.events: list[pygame.Event] = []
        self.screens: list[Screen] = []
        self.panel, self.wipe, self.toasts = Panel(), Wipe(), Toasts()
        self._scene: Scene | None = None
        self._minimised = False
        self._language = ""
        self._frame_began = time.perf_counter()
        self._frame_seconds = 1 / 60  # smoothed

        # Closed last to first, each whatever the others raise: the screens hand over their
        # attempts, and then the saves are written.
        with ExitStack() as opened:
            self.stage = Stage(window, self.settings)
            opened.callback(self.stage.release)
            self.preloader = opened.enter_context(closing(Preloader(self.stage)))
            self.controls = opened.enter_context(closing(Controls(self.settings)))
            self.audio = opened.enter_context(Audio())
            self.career = opened.enter_context(closing(Career()))
            self.telemetry = Telemetry(records and self.settings.telemetry)
            opened.callback(lambda: self.files_to_send.extend(self.telemetry.close()))
            opened.callback(self.quit)
            self._apply()
            self.close = opened.pop_all().close

    @property
    def running(self) -> bool:
        return bool(self.screens)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._show_top()

    def pop(self, count: int = 1) -> None:
        for _each in range(count):
            self.screens.pop().leave()
        self._show_top()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().leave()
        self.push(screen)

    def return_to(self, screen: Screen, and_leave: bool = False) -> None:
        self.pop(len(self.screens) - self.screens.index(screen) - 1 + and_leave)

    def quit(self) -> None:
        self.pop(len(self.screens))

    def tell(self, text: str, heading: str = "", icon: Icon | None = None) -> None:
        self.toasts.add(Toast(text, heading, icon))

    def change(self, **values: Any) -> None:
        """Changes settings, saves them and applies them at once."""
        for name in values:
            self._overrides.pop(name, None)
        self._store.change(**values)
        self._apply()

    def run(self) -> None:
        while self.running:
            self.frame()

    def frame(self, seconds: float | None = None) -> None:
        """One whole frame. Unless `seconds` is given, it goes by the wall clock."""
        if seconds is None:
            seconds = self._wait_for_frame()
        began = time.perf_counter()
        self.update(seconds)
        if self.running and not self._minimised:
            self.draw()
            self.window.flip()
            if quality := self.stage.measure(time.perf_counter() - began):
                self.change(measured_quality=quality)

    def update(self, seconds: float) -> None:
        self.events = pygame.event.get()
        given = self.controls.update(self.events, seconds)
        units = self.canvas.width / self.window.size[0]
        given = given._replace(pointer=(given.pointer[0] * units, given.pointer[1] * units))
        try:
            for event in self.events:
                self._handle(event)
            if self.running:
                self.top.age += seconds
                self.top.update(given, seconds)
        except AskewError as error:
            self.audio.cue("refuse")
            self.tell(_(str(error)))
        if not self.running:
            return
        self.controls.set_mode(self.top.input_mode)
        self._scene = next(filter(None, (s.scene(seconds) for s in reversed(self.screens))), None)
        self._sound(seconds)
        for keeper in (self._store, self.career, self.telemetry):
            for notice in keeper.notices():
                self.tell(_(notice.text).format(file=notice.file))
        self.panel.update(self.top.panel, seconds)
        self.wipe.update(seconds)
        self.toasts.update(seconds)

    def draw(self) -> None:
        canvas = self.canvas
        if self._scene and not self.panel.covers(canvas):
            self.stage.draw(self._scene, self.panel.share(canvas))
        else:
            self.window.clear(INK)
        canvas.begin(self.window.target)
        self.wipe.draw(canvas)
        self.panel.draw(canvas)
        self.top.draw(canvas)
        self.toasts.draw(canvas, in_play=self.top.input_mode == "play")
        if self.settings.show_fps:
            rate = f"{1 / self._frame_seconds:.0f}"
            canvas.figures(rate, canvas.width - 7, 11, 16, INK, align=1)
            canvas.figures(rate, canvas.width - 8, 10, 16, PAPER, align=1)
        canvas.flush()

    def _show_top(self) -> None:
        if self.running:
            self.top.age = 0.0
            self.top.shown()

    def _wait_for_frame(self) -> float:
        """Any waiting comes before the input is read, so that it adds no lag."""
        cap = _MINIMISED_CAP if self._minimised else self.settings.frame_cap
        if cap:
            time.sleep(max(self._frame_began + 1 / cap - time.perf_counter(), 0.0))
        now = time.perf_counter()
        seconds, self._frame_began = now - self._frame_began, now
        self._frame_seconds += (seconds - self._frame_seconds) * 0.05
        return min(seconds, _LONGEST_FRAME)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, *_BACK_ON_SCREEN):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif toggles_full_screen(event):
            self.change(fullscreen=not self.settings.fullscreen)
        elif event.type == pygame.DROPFILE and self.on_drop and self.running:
            self.on_drop(Path(event.file))

    def _sound(self, seconds: float) -> None:
        scene = self._scene
        if scene:
            self.audio.play_music(scene.music)
        if scene and scene.live:
            self.audio.react(scene.frame.events, scene.level)
            self.audio.update(seconds, scene.frame.moment, scene.time_left)
        else:
            self.audio.update(seconds)

    def _apply(self) -> None:
        settings = self.settings = replace(self._store.current, **self._overrides)
        self.camera = CameraOptions(
            distance=settings.camera_distance,
            turn_speed=settings.camera_turn_speed,
            field_of_view=settings.field_of_view,
            drawn_tilt=settings.drawn_tilt,
            first_person=settings.first_person,
        )
        if settings.language != self._language:
            self._language = settings.language
            try:
                use_language(settings.language)
            except AskewError as error:
                self.tell(str(error))
        self.canvas.text_boost = settings.text_scale
        self.stage.apply(settings)
        self.controls.apply(settings)
        self.audio.set_volumes(
            settings.master_volume, settings.music_volume, settings.effects_volume
        )
        self.telemetry.enabled = self._records and settings.telemetry
        self.window.set_mode(display_mode(settings))
        if settings.fullscreen and not self.window.mode.fullscreen:
            self.tell(_("Full screen does not work on this display, so the game is in a window."))
            self.change(fullscreen=False)
