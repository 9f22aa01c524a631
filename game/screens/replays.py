"""The shelf of replays: best runs, kept runs and friends' files, to watch or to race."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import AskewError
from game.level.catalogue import LevelRef, find_level
from game.level.load import load_level
from game.render.canvas import Box, Canvas
from game.screens import icons
from game.screens.dialog import Dialog
from game.screens.folders import OPEN_FOLDER, open_folder
from game.screens.language import _, clock
from game.screens.page import Page
from game.screens.practice_run import PracticeRun
from game.screens.style import MIST
from game.screens.viewer import Viewer
from game.screens.widgets.menu import Menu
from game.screens.widgets.widget import Action, Widget
from game.sim.replay import Replay
from game.store.replay_file import load_replay
from game.store.replay_shelf import ShelvedReplay, list_replays, replays_folder
from game.translatable import N_

if TYPE_CHECKING:
    from game.screens.app import App


def level_of(replay: Replay) -> LevelRef:
    missing = _("This replay is of the level {id}, which is not installed.")
    try:
        ref = find_level(replay.level_id)
    except AskewError:
        ref = None
    if ref is None or ref.id != replay.level_id:  # a stranger's id must not name any file it likes
        raise AskewError(missing.format(id=ascii(replay.level_id)))
    return ref


def offer_replay(app: "App", path: Path) -> None:
    """Asks whether to watch it or race it."""
    replay = load_replay(path)
    ref = level_of(replay)
    app.preloader.expect(None)  # what it holds was not reckoned beside this level
    level = load_level(ref.path, playable=True)
    text = f"{_(level.name)}   ·   {_result(replay)}"
    answers: dict[str, Action] = {N_("Watch"): lambda: app.push(Viewer(app, level, replay))}
    if replay.level_hash != level.hash:
        text += "\n" + _("The level has changed since this run")
    elif replay.outcome == "goal":
        answers[N_("Race it")] = lambda: app.push(PracticeRun(app, ref, rival=replay, level=level))
    answers[OPEN_FOLDER] = partial(open_folder, path.parent)
    app.push(Dialog(app, N_("Replay"), f"{text}\n{path.name}", answers))


def _result(replay: Replay) -> str:
    return clock(replay.seconds) if replay.outcome == "goal" else _("No goal")


class _Row(Widget):
    """Its file is read only when it scrolls into view."""

    def __init__(self, shelved: ShelvedReplay, action: Action) -> None:
        super().__init__(action=action)
        self.shelved = shelved

    @cached_property
    def _name(self) -> str:
        replay = self.shelved.replay
        try:
            return level_of(replay).name if replay else self.shelved.name
        except AskewError:
            return self.shelved.name

    def draw(self, canvas: Canvas) -> None:
        box, shelved = self.box, self.shelved
        self.draw_ground(canvas)
        icon = icons.STAR if shelved.own_best else icons.PLAY
        canvas.icon(icon, box.x + 32, box.middle, 20, self.quiet_ink)
        canvas.text(_(self._name), box.x + 58, box.middle, 22, self.ink, room=290)
        source = _("Your best") if shelved.own_best else shelved.name
        canvas.text(source, box.x + 370, box.middle, 18, self.quiet_ink, room=box.width - 530)
        time = _result(shelved.replay) if shelved.replay else _("Damaged")
        canvas.text(time, box.right - 22, box.middle, 22, self.ink, align=1, room=120)


class ReplaysPage(Page):
    panel = 1030.0

    def __init__(self, app: "App") -> None:
        super().__init__(app, N_("Replays"), Menu(Box(170, 122, 820, 486), 46))

    def shown(self) -> None:
        rows = [_Row(each, partial(offer_replay, self.app, each.path)) for each in list_replays()]
        self.menu.fill(rows, self.menu.focus)

    def help(self) -> str:
        row = self.menu.focused
        if isinstance(row, _Row) and row.shelved.problem:
            return row.shelved.problem
        text = _("Drop a friend’s replay on this window, or put it in {folder}")
        return text.format(folder=replays_folder())

    def draw_body(self, canvas: Canvas) -> None:
        if not self.menu.widgets:
            text = _("Clear a level, and your best run of it will be kept here.")
            canvas.paragraph(text, Box(130, 320, 800, 100), 24, MIST, align=0.5)
