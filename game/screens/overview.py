"""The whole level from the pause menu, steered by stick, keys or dragging."""

from typing import TYPE_CHECKING

from game.camera.orbit import Orbit
from game.input.frame import InputFrame
from game.play.frame import Frame
from game.play.visit import Visit
from game.render.canvas import Canvas
from game.screens.hud import draw_name
from game.screens.language import _
from game.screens.page import BACK
from game.screens.screen import Screen
from game.screens.stage import Scene
from game.screens.widgets.prompts import Prompt, draw_prompts
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_DRAG_SPEED = 400.0  # window units a second that turn it as a full stick does
_NOTCH_SECONDS = 0.2  # of zooming, for each notch of the wheel


class Overview(Screen):
    def __init__(self, app: "App", visit: Visit) -> None:
        super().__init__(app)
        self._level, self._moment, self._view = visit.level, visit.frame.moment, visit.frame.view
        self._orbit = Orbit(self._level, self._view, app.window.aspect, self._moment)

    def update(self, given: InputFrame, seconds: float) -> None:
        if "back" in given.menu or "confirm" in given.menu or "pause" in given.pressed:
            self.app.audio.cue("back")
            self.app.pop()
            return
        held, step = given.menu_held, max(seconds, 1e-3)
        stick = (
            float(("right" in held) - ("left" in held)),
            float(("up" in held) - ("down" in held)),
        )
        if given.device == "controller" and any(given.stick):
            stick = given.stick
        elif given.dragging:
            stick = (-given.motion[0] / step / _DRAG_SPEED, given.motion[1] / step / _DRAG_SPEED)
        zoom = ("next_tab" in held) - ("previous_tab" in held) + given.wheel * _NOTCH_SECONDS / step
        self._orbit.aspect = self.app.window.aspect
        self._view = self._orbit.advance(seconds, stick, zoom)

    def scene(self, seconds: float) -> Scene:
        return Scene(self._level, Frame(self._moment, self._view, ()), seconds, self._level.theme)

    def draw(self, canvas: Canvas) -> None:
        draw_name(canvas, _("Overview"), _(self._level.name))
        controls = self.app.controls
        if controls.device == "mouse":
            prompts = [
                Prompt("left", N_("Turn"), N_("Drag")),
                Prompt("up", N_("Zoom"), N_("Wheel")),
            ]
        else:
            turn = N_("Arrows") if controls.device == "keyboard" else ""
            prompts = [
                Prompt("tilt_left", N_("Turn"), turn),
                Prompt("previous_tab", N_("Zoom out")),
                Prompt("next_tab", N_("Zoom in")),
            ]
        x, y = canvas.width / 2, canvas.height - 45
        draw_prompts(canvas, controls, [*prompts, BACK], x, y, room=1100, align=0.5, backed=True)
