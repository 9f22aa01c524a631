"""Opening and closing the game. The logo is on screen before anything slow is imported."""

import gc
import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.errors import AskewError
from game.options import Settings
from game.render.canvas import Canvas
from game.render.heap import tighten_heap
from game.render.window import DisplayMode, Window
from game.screens.farewell import report_crash, thank_tester
from game.screens.logo import draw_logo, window_icon
from game.screens.signals import quitting_on_signals
from game.screens.style import INK
from game.store.settings import SettingsStore

if TYPE_CHECKING:
    from game.screens.app import App
    from game.store.rounds import Round


def display_mode(settings: Settings) -> DisplayMode:
    width, height = map(int, settings.window_size.split("x"))
    return DisplayMode((width, height), settings.fullscreen, settings.vsync)


def start_game(playtest: "Round | None" = None) -> None:
    """With a playtest round, goes straight into it."""
    with game_window() as app:
        with _collector_held():
            from game.screens.title import Title

        title = Title(app)
        app.push(title)
        if playtest:
            title.play_round(playtest)


@contextmanager
def game_window(records: bool = True) -> Iterator["App"]:
    """The block gives the game its first screen. The game then runs until it is ended."""
    with running_game(records=records) as app:
        yield app
        with quitting_on_signals() as caught:
            app.run()
    for path in app.files_to_send:
        print(f"Please send this to the designer: {path}")
    if signal.SIGINT in caught:
        raise KeyboardInterrupt


@contextmanager
def running_game(
    overrides: Mapping[str, Any] | None = None, records: bool = True
) -> Iterator["App"]:
    """The game with no screen yet. `overrides` are settings for this run alone."""
    overrides = overrides or {}
    tighten_heap()
    with (
        closing(SettingsStore()) as store,
        Window(display_mode(replace(store.current, **overrides))) as window,
    ):
        canvas = Canvas(window.ctx)
        _show_logo(window, canvas)
        first_frame_at = time.perf_counter()
        window.set_icon(window_icon())
        try:
            with _collector_held():
                from game.screens.app import App

                app = App(window, canvas, store, overrides, records)
            app.first_frame_at = first_frame_at
            with closing(app):
                yield app
        except (AskewError, BrokenPipeError):  # whoever read the output has gone
            raise
        except Exception as error:
            raise report_crash(error, window, canvas) from error
        finally:
            gc.unfreeze()
        if app.files_to_send:
            thank_tester(window, canvas, app.files_to_send)


def _show_logo(window: Window, canvas: Canvas) -> None:
    window.clear(INK)
    canvas.begin(window.target)
    draw_logo(canvas, canvas.width / 2, canvas.height / 2, zoom=1.3)
    canvas.flush()
    window.flip()


@contextmanager
def _collector_held() -> Iterator[None]:
    """Imports make many objects that last. Set aside, they never slow a collection in play."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
