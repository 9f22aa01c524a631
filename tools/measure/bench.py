"""Plays a level's stored solution through the real frame loop, and times it."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.errors import AskewError
from game.input.frame import InputFrame
from game.level.built import Level
from game.level.catalogue import LevelRef, proof_path
from game.level.space import UP, along
from game.play.phase import Phase
from game.screens.app import App
from game.screens.play import PlayScreen
from game.screens.workshop.watcher import Watcher
from game.screens.workshop.workshop import swap_level
from game.sim.proof import verify
from game.sim.simulation import Simulation
from game.sim.state import TICK, Target
from game.store.replay_file import load_replay
from tools.measure.memory import peak_memory_mb

WARM_UP_FRAMES = 5  # the driver compiles its shaders in these
FRAME = 1 / 60
REPEATS = 5
CELEBRATION = 1.5  # seconds, if the player does not skip it


@dataclass(frozen=True)
class Figures:
    level: str
    quality: str
    size: str
    renderer: str
    frames: int
    fps: float  # the median
    fps_1_percent_low: float
    own_cpu_ms: float  # the median of a 60th of a second's work, without the driver's drawing
    own_cpu_ms_p99: float
    first_frame_s: float  # from the start of the process to the logo
    playable_s: float  # and to the level's first frame
    simulation_x_real_time: float
    retry_ms: float  # from the press to the ball on the start, ready to draw
    load_ms: float  # from the file to the level ready to draw
    next_level_ms: float  # the same, when it was built during the celebration
    reload_ms: float  # from saving an edit to the same ball rolling on it
    peak_memory_mb: float | None  # by the end of play


class HandsOff(PlayScreen):
    """Goes on whatever is pressed, and with or without the focus."""

    def update(self, given: InputFrame, seconds: float) -> None:
        super().update(InputFrame(), seconds)


def bench(app: App, ref: LevelRef, least_seconds: float, launched_at: float) -> Figures:
    """`launched_at` is when the process began, by `time.perf_counter`."""
    level = app.preloader.take(ref.path)
    screen = HandsOff(app, level, ref.id, "gauntlet", fly_around=False)
    app.push(screen)
    app.frame(0.0)
    playable_at = time.perf_counter()
    targets, simulation_rate = _solution(ref, level)

    def drawn_frame() -> None:
        app.frame()
        if not app.window.is_seen:
            app.window.ctx.finish()  # with no display, a flip does not wait for the drawing

    for _ in range(WARM_UP_FRAMES):
        drawn_frame()

    screen.visit.script = targets
    frames: list[float] = []
    while sum(frames) < least_seconds or not frames:
        frames += _play_through(app, screen, lambda: _wall_seconds(drawn_frame))
    own = _play_through(app, screen, _undrawn_frame(app))

    peak_memory = peak_memory_mb()

    def retry() -> None:
        screen.visit.retry()
        app.update(FRAME)

    def enter() -> None:
        screen.enter(app.preloader.take(ref.path), ref.id)

    def celebrate() -> None:
        app.preloader.expect(ref.path)
        time.sleep(CELEBRATION)

    retry_ms = _mid_run_ms(screen, targets, retry)
    load_ms = _mid_run_ms(screen, targets, enter)
    next_level_ms = _mid_run_ms(screen, targets, enter, celebrate, repeats=1)
    with TemporaryDirectory(prefix="askew-bench-") as folder:
        reload_ms = _reload_ms(screen, targets, Path(folder))

    return Figures(
        level=ref.id,
        quality=app.stage.renderer.graphics.quality,
        size="x".join(map(str, app.window.pixels)),
        renderer=app.window.ctx.info["GL_RENDERER"],
        frames=len(frames),
        fps=1 / median(frames),
        fps_1_percent_low=1 / _worst_percent(frames),
        own_cpu_ms=1000 * median(own),
        own_cpu_ms_p99=1000 * _worst_percent(own),
        first_frame_s=app.first_frame_at - launched_at,
        playable_s=playable_at - launched_at,
        simulation_x_real_time=simulation_rate,
        retry_ms=retry_ms,
        load_ms=load_ms,
        next_level_ms=next_level_ms,
        reload_ms=reload_ms,
        peak_memory_mb=peak_memory,
    )


def _solution(ref: LevelRef, level: Level) -> tuple[Sequence[Target], float]:
    """Targets that win here, and how many times faster than real time they simulate."""
    path = proof_path(ref.path)
    advice = f'make one with: askew solve "{ref.path}" -o "{path}"'
    if not path.exists():
        raise AskewError(f"{ref.path} has no stored solution to play; {advice}")
    with Simulation(level) as simulation:
        run = verify(simulation, load_replay(path))
        if run.outcome != "goal" or run.fired_before:
            raise AskewError(f"{path} does not win this level from its start; {advice}")

        def simulate() -> None:
            state = simulation.spawn()
            for target in run.targets:
                state, _ = simulation.step(state, target)

        seconds = median(_cpu_seconds(simulate) for _ in range(3))
    return run.targets, len(run.targets) * TICK / seconds


def _play_through(app: App, screen: PlayScreen, timed_frame: Callable[[], float]) -> list[float]:
    screen.visit.retry(fresh=True)
    times = []
    while screen.visit.phase is not Phase.CLEARED:
        times.append(timed_frame())
        if not app.running:
            raise AskewError("The window was closed before the benchmark had finished.")
        if screen.visit.falls:
            raise AskewError("The stored solution failed in play, although it verifies.")
    return times


def _undrawn_frame(app: App) -> Callable[[], float]:
    """A whole frame, but for a condition on which the driver drops everything sent to it."""
    never = app.window.ctx.query(any_samples=True)
    with never:
        pass

    def frame() -> None:
        app.update(FRAME)
        if app.running and never.crender:
            with never.crender:
                app.draw()

    return lambda: _cpu_seconds(frame)


def _reload_ms(screen: PlayScreen, targets: Sequence[Target], folder: Path) -> float:
    """In a copy of the level, each save moves a block that is joined to the floor at the start."""
    level = screen.visit.level
    for name, content in level.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    path = folder / next(iter(level.files))
    data, watcher, depths = json.loads(path.read_bytes()), Watcher(path), count(0.1, 0.01)

    def save() -> None:
        block = {"type": "box", "at": along(level.start.at, UP, -next(depths)), "size": [1, 1, 2]}
        path.write_text(json.dumps(data | {"parts": [*data["parts"], block]}), encoding="utf-8")

    def reload() -> None:
        if not (saved := watcher.poll(FRAME)):
            raise AskewError("The level could not be edited, to time its reloading.")
        swap_level(screen, saved)

    return _mid_run_ms(screen, targets, reload, save)


def _mid_run_ms(
    screen: PlayScreen,
    targets: Sequence[Target],
    action: Callable[[], None],
    beforehand: Callable[[], None] = lambda: None,
    repeats: int = REPEATS,
) -> float:
    """The median time that an action takes, with the ball a second into its run."""
    times = []
    for _ in range(repeats):
        screen.visit.script = targets
        screen.visit.retry(fresh=True)
        while screen.visit.state.time < min(1.0, len(targets) * TICK / 2):
            screen.visit.advance(FRAME)
        beforehand()
        times.append(_wall_seconds(action))
    return 1000 * median(times)


def _wall_seconds(action: Callable[[], None]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def _cpu_seconds(action: Callable[[], None]) -> float:
    began = time.thread_time()
    wall = _wall_seconds(action)
    return min(time.thread_time() - began, wall) or wall  # Windows counts in steps of 16 ms


def _worst_percent(times: list[float]) -> float:
    return sorted(times)[int(len(times) * 0.99)]
