"""The options, a tab for each group of the table in `game.options`."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import DEVICE_LABELS
from game.option import Option
from game.options import GROUPS, options_in
from game.render.canvas import Box
from game.screens.bindings import BindingsPage
from game.screens.dialog import Dialog
from game.screens.language import _, installed_languages
from game.screens.page import TABS, Page
from game.screens.widgets.menu import Menu
from game.screens.widgets.option_row import OptionRow
from game.screens.widgets.tabs import Tabs
from game.screens.widgets.widget import Button, Widget
from game.store.telemetry.folder import DISK_LIMIT_MB
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App


class OptionsPage(Page):
    panel = 930.0

    def __init__(self, app: "App") -> None:
        tabs = Tabs(TABS._replace(x=136, width=836), list(GROUPS.values()), self._show_group)
        super().__init__(app, N_("Options"), Menu(Box(164, 172, 760, 430), 46, tabs=tabs))
        self._show_group(0)

    def help(self) -> str:
        focused = self.menu.focused
        if isinstance(focused, OptionRow) and focused.option.name == "telemetry":
            return (
                super().help() + " " + _("It takes {size} MB at most.").format(size=DISK_LIMIT_MB)
            )
        return super().help()

    def _show_group(self, index: int) -> None:
        app, group = self.app, list(GROUPS)[index]
        rows: list[Widget] = [self._row(option) for option in options_in(group)]
        if group == "controls":
            help = N_("Choose the buttons of the controller, the mouse and the keyboard.")
            device = partial(_, DEVICE_LABELS[app.controls.device])
            rows.insert(0, Button(N_("Rebind…"), lambda: app.push(BindingsPage(app)), help, device))
        if group == "playtest":
            help = N_("Writes one file for you to send. It holds no name, path or hardware id.")
            rows += [Button(N_("Export for the designer"), self._export, help)]
            rows += [Button(N_("Delete what is recorded"), self._ask_to_delete)]
        else:
            defaults = {option.name: option.default for option in options_in(group)}
            rows += [Button(N_("Reset these to defaults"), lambda: app.change(**defaults))]
        self.menu.fill(rows)

    def _row(self, option: Option) -> OptionRow:
        app, name = self.app, option.name
        if name == "language":
            found = {code: code for code in installed_languages() if code not in option.choices}
            option = replace(option, choices={**option.choices, **found})
        return OptionRow(
            option, lambda: getattr(app.settings, name), lambda value: app.change(**{name: value})
        )

    def _export(self) -> None:
        text = _("Please send this to the designer:") + f"\n{self.app.telemetry.export()}"
        self.app.push(Dialog(self.app, N_("Exported"), text, {N_("Done"): None}))

    def _ask_to_delete(self) -> None:
        text = _("All that was recorded for designers will be deleted. Your progress is kept.")
        answers = {N_("Keep it"): None, N_("Delete it"): self.app.telemetry.delete}
        self.app.push(Dialog(self.app, N_("Delete?"), text, answers))
