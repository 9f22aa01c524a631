"""`askew solve`: runs the searches that were asked for, and says what came of them."""

from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from game.level.built import Level
from game.store.replay_file import save_replay
from tools.solve.switch_states import SwitchStates
from tools.solve.want import SwitchState, Want
from tools.solve.workers import Finding, Workers

_WRAPPING_UP = 0.5  # seconds kept back for the picture and for ending the workers


class Searches:
    def __init__(self, workers: Workers, level: Level, deadline: float, picture: Path) -> None:
        self._workers, self._level = workers, level
        further = (picture.with_stem(f"{picture.stem}-{number}") for number in count(2))
        self._pictures = chain([picture], further)  # one for each search that fails
        self._deadline = deadline - _WRAPPING_UP

    def run(self, want: Want, output: Path | None, every_switch_state: bool) -> bool:
        """Returns whether all that was asked for was found."""
        finding = self._one(want, self._deadline - monotonic())
        if finding.run is None:
            return False
        if output:
            save_replay(output, finding.run)
        return not every_switch_state or self._none_traps(finding.switch_states)

    def _none_traps(self, met: Iterable[SwitchState]) -> bool:
        states, trapped = SwitchStates(), False
        states.add(met)
        for tried, state in enumerate(states):
            # One trap must not use up the time that the states after it need.
            seconds = (self._deadline - monotonic()) / min(len(states) - tried, 3)
            after = self._one(Want(fired_before=state, shorten=False), seconds)
            trapped |= after.run is None
            states.add(after.switch_states)
        return not trapped

    def _one(self, want: Want, seconds: float) -> Finding:
        began, what = monotonic(), want.describe(self._level)
        console = Console(stderr=True)
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task(f"Looking for {what}", total=seconds)

            def show(best: Finding) -> None:
                news = (
                    "found; polishing" if best.run else f"the best try lasts {best.seconds:.1f} s"
                )
                bar.update(task, completed=monotonic() - began, description=f"{what}: {news}")

            finding = self._workers.search(want, seconds, show)
        hints = "route hints used" if want.follows_hints(self._level) else "no hints used"
        took = f"searched for {monotonic() - began:.1f} s, {hints}"
        if finding.run:
            print(f"found: {what} in {finding.run.seconds:.2f} s ({took})", flush=True)
        else:
            from tools.solve.picture import draw_progress

            picture = next(self._pictures)
            draw_progress(self._level, finding.path, picture)
            print(f"not found: {what} ({took}). How far it got: {picture}", flush=True)
        return finding
