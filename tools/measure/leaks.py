"""Changes level and retries many times through the real screens, watching what is left behind."""

import ctypes
import gc
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from game.level.catalogue import LevelRef, proof_path
from game.play.phase import Phase
from game.render.window import gl_function
from game.screens.app import App
from game.screens.practice_run import PracticeRun
from game.sim.state import Target
from game.store.replay_file import load_replay
from tools.measure.memory import peak_memory_mb

MOST_GROWTH_MB = 16.0  # what the allocator's own fragments can come to
MOST_MEMORY_MB = 350.0

_KINDS = ("Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program", "Shader")
_NAMES = range(1, 1 << 16)
_FRAME = 1 / 30
_RETRIES_A_DRAWING = 25
_FRAMES_A_DRAWING = 90


class Usage(NamedTuple):
    peak_memory_mb: float | None
    gl_objects: int


def churn(
    app: App, levels: Sequence[LevelRef], changes: int, retries: int, step: Callable[[], object]
) -> tuple[Usage, Usage]:
    """What is in use once every level has been played, and at the end, both on the first level."""
    screen = PracticeRun(app, levels[0])
    app.push(screen)

    def tour(count: int, winning: bool = False) -> None:
        for number, ref in enumerate([*islice(cycle(levels), count), levels[0]]):
            if number % 2:
                screen.expect(ref)  # as in a course; the others are as if picked from a list
            screen.go_to(ref)
            frame(draw=True)
            screen.visit.skip()
            if winning and (proof := proof_path(ref.path)).exists():
                follow(load_replay(proof).targets)
            retry(draw=False)
            step()

    def follow(targets: Sequence[Target]) -> None:
        """Sounds, the rewind, the telemetry and the records all take memory in play."""
        visit, frames = screen.visit, 0
        visit.script = targets
        while visit.state.tick < len(targets) and not visit.state.outcome:
            frames += 1
            frame(draw=frames % _FRAMES_A_DRAWING == 0)
        frame(draw=True)

    def retry(draw: bool) -> None:
        while screen.visit.phase is Phase.BEAT:
            frame(draw=False)
        screen.visit.retry()
        frame(draw)
        app.telemetry.flush()  # no player retries 250 times a second, and queues up its work

    def frame(draw: bool) -> None:
        (app.frame if draw else app.update)(_FRAME)
        app.window.ctx.finish()  # with no display to wait for, the driver would queue the frames

    tour(len(levels), winning=True)
    before = _usage()
    tour(changes)
    for count in range(retries):
        retry(draw=count % _RETRIES_A_DRAWING == 0)
        step()
    return before, _usage()


def leaks(before: Usage, after: Usage) -> list[str]:
    faults = []
    if after.gl_objects > before.gl_objects:
        faults.append(f"{after.gl_objects - before.gl_objects} OpenGL objects leaked")
    if before.peak_memory_mb and after.peak_memory_mb:
        if (growth := after.peak_memory_mb - before.peak_memory_mb) > MOST_GROWTH_MB:
            faults.append(f"memory grew by {growth:.0f} MB")
        if after.peak_memory_mb > MOST_MEMORY_MB:
            faults.append(f"memory reached {after.peak_memory_mb:.0f} MB")
    return faults


def live_gl_objects() -> int:
    """As the driver counts them."""
    asking = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_uint)
    return sum(sum(map(asking(gl_function(f"glIs{kind}")), _NAMES)) for kind in _KINDS)


def _usage() -> Usage:
    gc.collect()
    return Usage(peak_memory_mb(), live_gl_objects())
