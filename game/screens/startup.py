"""Opening and closing the game. The logo is on screen before anything slow is imported."""

import gc
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.errors import AskewError
from game.options import Settings
from game.render.canvas import Canvas
from game.render.window import DisplayMode, Window
from game.screens.farewell import say_farewell, write_crash_log
from game.screens.language import _
from game.screens.logo import draw_logo, window_icon
from game.screens.style import INK
from game.store.settings import SettingsStore

if TYPE_CHECKING:
    from game.screens.app import App


class CrashError(AskewError):
    pass


def display_mode(settings: Settings) -> DisplayMode:
    width, height = map(int, settings.window_size.split("x"))
    return DisplayMode((width, height), settings.fullscreen, settings.vsync)


@contextmanager
def running_game(
    overrides: Mapping[str, Any] | None = None, records: bool = True
) -> Iterator["App"]:
    """The game with no screen yet. `overrides` are settings for this run alone."""
    overrides = overrides or {}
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
            raise _report_crash(error, window, canvas) from error
        finally:
            gc.unfreeze()
        if app.files_to_send:
            files = "\n".join(map(str, app.files_to_send))
            text = _("Please send this to the designer:") + "\n" + files
            say_farewell(window, canvas, _("Thanks for testing"), text)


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


def _report_crash(error: Exception, window: Window, canvas: Canvas) -> CrashError:
    text = _("Askew met an unexpected error and had to close. Your progress is saved.")
    text += "\n" + write_crash_log(error)
    with suppress(Exception):  # the drawing may be what failed, and the terminal is told too
        say_farewell(window, canvas, _("Sorry"), text)
    return CrashError(text)
