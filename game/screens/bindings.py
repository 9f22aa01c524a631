"""Choosing which control does what, on each device."""

from functools import partial
from typing import TYPE_CHECKING

from game.input.actions import Action, Device
from game.input.bindings import (
    ACTION_LABELS,
    ALWAYS_PAUSES,
    DEVICE_LABELS,
    actions_on,
    layout,
    rebind,
    without_device,
)
from game.input.frame import InputFrame
from game.render.canvas import Box
from game.screens.language import _
from game.screens.page import TABS, Page
from game.screens.widgets.menu import Menu
from game.screens.widgets.prompts import Prompt
from game.screens.widgets.tabs import Tabs
from game.screens.widgets.widget import Button
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App

_DEVICES = list(DEVICE_LABELS)


class BindingsPage(Page):
    panel = 930.0

    def __init__(self, app: "App") -> None:
        in_use = _DEVICES.index(app.controls.device)
        tabs = Tabs(
            TABS._replace(x=136, width=836), list(DEVICE_LABELS.values()), self._show, in_use
        )
        super().__init__(app, N_("Rebind"), Menu(Box(164, 172, 760, 430), 46, tabs=tabs))
        self._waiting: Action | None = None
        self._show(in_use)

    def update(self, given: InputFrame, seconds: float) -> None:
        app = self.app
        if not self._waiting:
            super().update(given, seconds)
            return
        if given.heard:
            bindings = rebind(app.settings.bindings, self._device, self._waiting, given.heard)
            app.change(bindings=bindings)
            app.audio.cue("confirm")
        if not app.controls.listening:
            self._waiting = None
        super().update(InputFrame(), seconds)

    def leave(self) -> None:
        self.app.controls.stop_listening()

    def prompts(self) -> list[Prompt]:
        if not self._waiting:
            return super().prompts()
        device = self.app.controls.device
        cancel = self.app.controls.name_of(device, ALWAYS_PAUSES[device])
        return [] if device == "mouse" else [Prompt("pause", N_("Cancel"), cancel)]

    def help(self) -> str:
        if self._waiting:
            return _("Press the new control, or wait a moment to keep the old one.")
        if self._device == "mouse":
            return _("Left and right together always pause.")
        always = self._printed(ALWAYS_PAUSES[self._device])
        return _("Taking another action’s control swaps the two. {control} always pauses.").format(
            control=always
        )

    def _show(self, index: int) -> None:
        self._device: Device = _DEVICES[index]
        rows = [
            Button(ACTION_LABELS[each], partial(self._listen, each), "", partial(self._name, each))
            for each in actions_on(self._device)
        ]
        self.menu.fill([*rows, Button(N_("Reset these to defaults"), self._reset)])

    def _name(self, action: Action) -> str:
        if action == self._waiting:
            return _("Press now…")
        return self._printed(layout(self.app.settings.bindings, self._device)[action])

    def _printed(self, control: str) -> str:
        return _(self.app.controls.name_of(self._device, control))

    def _listen(self, action: Action) -> None:
        self._waiting = action
        self.app.controls.listen(self._device)

    def _reset(self) -> None:
        self.app.change(bindings=without_device(self.app.settings.bindings, self._device))
