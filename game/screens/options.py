"""The options, a tab for each group of the table in `game.options`."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.option import Option
from game.options import GROUPS, options_in
from game.render.canvas import Box
from game.screens.bindings import BindingsPage
from game.screens.dialog import Dialog
from game.screens.folders import OPEN_FOLDER, open_folder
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
        focused, settings = self.menu.focused, self.app.settings
        option = focused.option if isinstance(focused, OptionRow) else None
        if option and option.name == "quality" and settings.measured_quality:
            tier = _(option.text(settings.measured_quality))
            return _("Automatic is {tier} on this computer.").format(tier=tier)
        return super().help().format(size=DISK_LIMIT_MB)

    def _show_group(self, index: int) -> None:
        app, group = self.app, list(GROUPS)[index]
        rows: list[Widget] = [self._row(option) for option in options_in(group)]
        if group == "controls":
            help = N_("Choose the buttons of the controller, the mouse and the keyboard.")
            rows.insert(0, Button(N_("Rebind…"), lambda: app.push(BindingsPage(app)), help))
        if group == "playtest":
            help = N_("Writes one file for you to send. It holds no name, path or hardware id.")
            rows += [Button(N_("Export for the designer"), self._export, help)]
            help = N_("It takes {size} MB at most.")
            rows += [Button(N_("Delete what is recorded"), self._ask_to_delete, help)]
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
        file = self.app.telemetry.export()
        text = _("Please send this to the designer:") + f"\n{file}"
        answers = {OPEN_FOLDER: partial(open_folder, file.parent), N_("Done"): None}
        self.app.push(Dialog(self.app, N_("Exported"), text, answers))

    def _ask_to_delete(self) -> None:
        text = _("All that was recorded for designers will be deleted. Your progress is kept.")
        answers = {N_("Keep it"): None, N_("Delete it"): self.app.telemetry.delete}
        self.app.push(Dialog(self.app, N_("Delete?"), text, answers))
