"""Commands that time and soak the game."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Annotated

import typer

from game.errors import AskewError
from game.render.quality import Quality
from tools.commands.arguments import PICTURE_SIZE, LevelName, finite, parse_size, seconds_option

if TYPE_CHECKING:
    from game.level.catalogue import LevelRef

commands = typer.Typer()

UNCAPPED = {"vsync": False, "frame_cap": 0, "fullscreen": False, "render_scale": 1.0}


@commands.command()
def bench(
    level: LevelName = "simple/01",
    quality: Annotated[Quality, typer.Option(case_sensitive=False)] = "low",
    size: Annotated[str, typer.Option(metavar="WxH")] = PICTURE_SIZE,
    seconds: Annotated[float, seconds_option("A shorter solution is repeated to fill this.")] = 5.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play a level's stored solution in a real window, uncapped, and report the speed."""
    launched_at = time.perf_counter() - time.process_time()  # all of the start so far was work
    width, height = parse_size(size)
    from game.screens.startup import running_game

    overrides = {**UNCAPPED, "quality": quality, "window_size": f"{width}x{height}"}
    with running_game(overrides, records=False) as app:
        from game.level.catalogue import find_level
        from tools.measure import bench

        figures = asdict(bench.bench(app, find_level(level), seconds, launched_at))
    shown = {name: round(v, 3) if isinstance(v, float) else v for name, v in figures.items()}
    if as_json:
        print(json.dumps(shown))
    else:
        print("\n".join(f"{name:<24}{value}" for name, value in shown.items()))


@commands.command()
def soak(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH...", help="Levels or folders. Left out, every shipped level."),
    ] = None,
    minutes: Annotated[
        float, typer.Option(min=0, callback=finite, help="Game time of random input, in all.")
    ] = 60.0,
    changes: Annotated[int, typer.Option(min=0, help="Level changes.")] = 500,
    retries: Annotated[int, typer.Option(min=0)] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same input.")] = 0,
) -> None:
    """Play at random, looking for crashes, impossible physics, a lost camera and leaks."""
    from game.level.catalogue import find_level, levels_under
    from game.paths import LEVELS
    from game.render.heap import tighten_heap
    from tools import cores
    from tools.measure.soak import soak_level

    tighten_heap()  # as the game does, before there is any thread
    levels = [find_level(str(path)) for path in levels_under(paths or [LEVELS])]
    if not levels:
        raise AskewError("There are no levels there to soak.")
    share = minutes * 60 / len(levels)
    faults = []
    # In other processes, so that what this leaves behind is not counted as the game's memory.
    with (
        _progress("Random play", len(levels)) as step,
        cores.spreading(max(min(cores.count(), len(levels)), 2)) as spread,
    ):
        played = spread(partial(soak_level, seconds=share, seed=seed), levels)
        for ref, found in zip(levels, played, strict=True):
            faults += [f"{ref.path}: {fault}" for fault in found]
            step()
    print(f"random play: {minutes:g} minutes, levels: {len(levels)}")
    for fault in faults:
        print(fault, flush=True)
    leaks = _churn(levels, changes, retries) if changes or retries else []
    for leak in leaks:
        print(leak)
    if faults or leaks:
        raise typer.Exit(1)
    print("no faults")


def _churn(levels: list["LevelRef"], changes: int, retries: int) -> list[str]:
    from game.screens.startup import running_game
    from tools.measure.leaks import churn, leaks

    if sys.platform == "linux":
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    # These attempts must not reach the player's save. After a crash the folder stays, for its log.
    scratch = os.environ["ASKEW_HOME"] = mkdtemp(prefix="askew-soak-")
    with (
        running_game({**UNCAPPED, "quality": "low"}) as app,
        _progress("Changes and retries", len(levels) + changes + retries) as step,
    ):
        before, after = churn(app, levels, changes, retries, step)
    shutil.rmtree(scratch)
    print(f"level changes: {changes}, retries: {retries}")
    print(f"OpenGL objects: {before.gl_objects}, then {after.gl_objects}")
    if before.peak_memory_mb and after.peak_memory_mb:
        print(f"peak memory: {before.peak_memory_mb:.0f} MB, then {after.peak_memory_mb:.0f} MB")
    return leaks(before, after)


@contextmanager
def _progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Typer's own bar: rich's would add megabytes to what is counted as the game's memory."""
    with typer.progressbar(
        length=total, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield lambda: bar.update(1)
