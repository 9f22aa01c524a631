"""The level with its clock stopped: fly about, scrub time, click parts and drop the ball."""

import sys
from math import hypot
from typing import TYPE_CHECKING

import pygame

from game.camera.easing import clamp
from game.camera.free import FreeCamera
from game.camera.stills import overview
from game.input.frame import InputFrame
from game.input.keys import TILT_KEYS
from game.level.built import Firing
from game.level.picking import pick
from game.level.space import Vec3
from game.play.drops import dropped_on, fired_in
from game.play.frame import Frame
from game.render.canvas import Canvas
from game.screens.hud import MARGIN, draw_name
from game.screens.language import _
from game.screens.screen import Screen
from game.screens.stage import Scene
from game.screens.widgets.prompts import Prompt, draw_prompts
from game.screens.workshop.panels import draw_card, draw_timeline, timeline_box
from game.screens.workshop.selection import Selection, reselect, select
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.workshop.workshop import Workshop

INSPECT_KEY = pygame.K_TAB

_DRAG_DEGREES = 0.2  # for each unit that the pointer moves
_CLICK_SLACK = 5.0  # a press that moves further than this is a drag
_LOOK_RATE = 110.0  # degrees a second, by keys or stick
_WHEEL_METRES = 3.0
_SCRUB_RATE = 2.0  # times real time
_TIMELINE_GRIP = 16
_OVERVIEW_ROOM = 1.25  # widens the overview, to clear the timeline

_PROMPTS = [
    Prompt("confirm", N_("Play"), N_("Tab")),
    Prompt("tilt_up", N_("Fly"), "WASD Q E"),
    Prompt("look_up", N_("Look"), N_("Drag")),
    Prompt("confirm", N_("Select"), N_("Click")),
    Prompt("confirm", N_("Drop ball"), "B"),
    Prompt("confirm", N_("Overview"), "O"),
    Prompt("confirm", N_("Scrub"), "Z X"),
    Prompt("confirm", N_("Run"), N_("Space")),
]
_FIRE = Prompt("confirm", N_("Fire"), "T")


def keys_pressed(events: list[pygame.Event]) -> set[int]:
    """The keys that went down in a frame, other than on the way to another window."""
    downs = (event for event in events if event.type == pygame.KEYDOWN)
    return {event.key for event in downs if not event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI)}


class Inspector(Screen):
    def __init__(self, workshop: "Workshop") -> None:
        super().__init__(workshop.app)
        self._workshop = workshop
        self._level = workshop.visit.level
        moment, view = workshop.visit.frame[:2]
        self.moment = moment._replace(tilt=(0.0, 0.0), outcome=None)
        self.camera = FreeCamera(view._replace(eye=view.in_level(view.eye, moment.ball)))
        self.selection: Selection | None = None
        self._running = False
        self._keys: set[int] = set()
        self._scrubbing = False
        self._dragged: float | None = None  # how far, since the button went down on the level

    def update(self, given: InputFrame, seconds: float) -> None:
        self._workshop.reload_if_saved(seconds)
        self._follow_reload()
        pressed = keys_pressed(self.app.events)
        released = {event.key for event in self.app.events if event.type == pygame.KEYUP}
        self._keys = set() if given.interrupted else (self._keys | pressed) - released
        if INSPECT_KEY in pressed or "back" in given.menu or "pause" in given.pressed:
            self.app.pop()
            return
        self._use_pointer(given)
        self._fly(given, seconds)
        self._running ^= pygame.K_SPACE in pressed
        scrub = (pygame.K_x in self._keys) - (pygame.K_z in self._keys)
        self._set_time(self.moment.time + seconds * (scrub * _SCRUB_RATE or self._running))
        if pygame.K_o in pressed:
            self._show_everything()
        if pygame.K_t in pressed:
            self._toggle_switch()
        if pygame.K_b in pressed:
            self._drop_ball(given.pointer)

    def scene(self, seconds: float) -> Scene:
        return Scene(self._level, Frame(self.moment, self.camera.view), seconds, self._level.theme)

    def draw(self, canvas: Canvas) -> None:
        draw_name(canvas, _("Inspect"), self._level.name)
        draw_timeline(canvas, self.moment.time, self._level.time_limit, self.camera.view.eye)
        prompts = _PROMPTS
        if self.selection:
            draw_card(canvas, self.selection, self._workshop.ref.path.name)
            prompts = _PROMPTS + [_FIRE] * (self.selection.switch is not None)
        x, y, room = canvas.width / 2, canvas.height - 36, canvas.width - 2 * MARGIN
        draw_prompts(canvas, self.app.controls, prompts, x, y, room=room, align=0.5)
        self._workshop.draw_status(canvas)

    def leave(self) -> None:
        self._choose(None)

    def _follow_reload(self) -> None:
        old, new = self._level, self._workshop.visit.level
        if new is old:
            return
        self._level = new
        fired = fired_in(new, old, self.moment.fired)
        self.moment = self.moment._replace(ball=self._workshop.visit.state.position, fired=fired)
        self._choose(self.selection and reselect(self.selection, new))

    def _use_pointer(self, given: InputFrame) -> None:
        bar = timeline_box(self.app.canvas)
        if given.click:
            self._scrubbing = bar.grown(_TIMELINE_GRIP).holds(given.pointer)
            self._dragged = None if self._scrubbing else 0.0
        if self._scrubbing:
            self._scrubbing, self._running = given.dragging, False
            self._set_time((given.pointer[0] - bar.x) / bar.width * self._level.time_limit)
        elif self._dragged is not None:
            if not given.click:  # the move that brought the pointer here is no part of the drag
                self._dragged += hypot(*given.motion)
            if self._dragged > _CLICK_SLACK:
                self.camera.look(given.motion[0] * _DRAG_DEGREES, -given.motion[1] * _DRAG_DEGREES)
            elif not given.dragging:
                self._click(given.pointer)
            if not given.dragging:
                self._dragged = None

    def _fly(self, given: InputFrame, seconds: float) -> None:
        right, left, ahead, back = (float(action in given.held) for action in TILT_KEYS)
        rise = float((pygame.K_e in self._keys) - (pygame.K_q in self._keys))
        push = (right - left, ahead - back, rise)
        if given.device == "controller":
            rise = ("next_tab" in given.menu_held) - ("previous_tab" in given.menu_held)
            push = (*given.stick, rise)
        self.camera.look(*(amount * _LOOK_RATE * seconds for amount in given.nudge))
        self.camera.dolly(given.wheel * _WHEEL_METRES)
        self.camera.fly(push, seconds)

    def _show_everything(self) -> None:
        whole = overview(self._level, self.app.window.aspect, self.moment.time)
        self.camera = FreeCamera(whole._replace(field_of_view=whole.field_of_view * _OVERVIEW_ROOM))

    def _set_time(self, time: float) -> None:
        self.moment = self.moment._replace(time=clamp(time, 0.0, self._level.time_limit))

    def _sight_line(self, pointer: tuple[float, float]) -> tuple[Vec3, Vec3]:
        canvas = self.app.canvas
        x, y = 2 * pointer[0] / canvas.width - 1, 1 - 2 * pointer[1] / canvas.height
        return self.camera.view.ray(x, y, self.moment.ball, self.app.window.aspect)

    def _choose(self, selection: Selection | None) -> None:
        self.selection = selection
        self.app.stage.renderer.picked = selection.number if selection else None

    def _click(self, pointer: tuple[float, float]) -> None:
        self._choose(select(self._level, self.moment, *self._sight_line(pointer)))
        if self.selection:
            part = self.selection.part
            print(f"{self._workshop.ref.path}:{part.line}: {part.place}", file=sys.stderr)

    def _toggle_switch(self) -> None:
        if not self.selection or (switch := self.selection.switch) is None:
            return
        fired = tuple(firing for firing in self.moment.fired if firing.switch != switch)
        if fired == self.moment.fired:
            fired += (Firing(switch, self.moment.time),)
            self._running = True
        self.moment = self.moment._replace(fired=fired)

    def _drop_ball(self, pointer: tuple[float, float]) -> None:
        origin, direction = self._sight_line(pointer)
        time, fired = self.moment.time, self.moment.fired
        if hit := pick(self._level, time, fired, origin, direction):
            self._workshop.drop_ball(dropped_on(hit, direction, time, fired, self.camera.view.yaw))
            self.app.pop()
        else:
            self.app.tell(_("Point at a floor to drop the ball on it."))
