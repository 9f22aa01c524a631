"""`askew solve`: runs the searches that were asked for, and says what came of them."""

from dataclasses import replace
from pathlib import Path
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from game.level.built import Level
from game.level.catalogue import LevelRef
from game.store.replay_file import save_replay
from tools.solve.want import Want
from tools.solve.workers import Finding, search

_WRAPPING_UP = 0.5  # seconds kept back for the picture and for ending the workers


class Searches:
    def __init__(self, found: LevelRef, level: Level, deadline: float, jobs: int, picture: Path):
        self._found, self._level, self._picture = found, level, picture
        self._deadline, self._jobs = deadline - _WRAPPING_UP, jobs

    def run(self, want: Want, output: Path | None, every_switch_state: bool) -> bool:
        finding = self._one(want, self._deadline - monotonic())
        if finding.run is None:
            return False
        if output:
            save_replay(output, finding.run)
        states = {frozenset(state): state for state in finding.switch_states}
        tried: set[frozenset[int]] = set()
        trapped = False
        while every_switch_state and (waiting := [key for key in states if key not in tried]):
            tried.add(waiting[0])
            # One trap must not use up the time that the states after it need.
            seconds = (self._deadline - monotonic()) / min(len(waiting), 3)
            after = self._one(Want(fired_before=states[waiting[0]], hints=want.hints), seconds)
            trapped |= after.run is None
            states = {frozenset(state): state for state in after.switch_states} | states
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

            quick = replace(want, shorten=not want.fired_before)
            finding = search(self._found.path, self._found.id, quick, seconds, self._jobs, show)
        hints = "route hints used" if want.hints and self._level.route else "no hints used"
        took = f"searched for {monotonic() - began:.1f} s, {hints}"
        if finding.run:
            print(f"found: {what} in {finding.run.seconds:.2f} s ({took})", flush=True)
        else:
            from tools.solve.picture import draw_progress

            draw_progress(self._level, finding.path, self._picture)
            print(f"not found: {what} ({took}). How far it got: {self._picture}", flush=True)
        return finding
