"""The game's last words: the crash log, and a message shown once everything else has closed."""

import platform
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from game.errors import AskewError
from game.paths import home
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.render.window import Window
from game.screens.folders import open_folder
from game.screens.language import _
from game.screens.logo import draw_chequer
from game.screens.style import INK, MIST, PAPER

_LONGEST_WAIT = 30.0  # seconds, so that the game still ends with nobody there
_DEAF_SECONDS = 0.7  # a press meant for the game must not dismiss the message unread
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)


class CrashError(AskewError):
    pass


def report_crash(error: Exception, window: Window, canvas: Canvas) -> CrashError:
    text = _("Askew met an unexpected error and had to close. Your progress is saved.")
    report = _crash_report(error)
    if log := _write_log(report):
        report = _("The details are in {file}").format(file=log)
    text += "\n" + report
    with suppress(Exception):  # the drawing may be what failed, and the terminal is told too
        _say(window, canvas, _("Sorry"), text, log)
    return CrashError(text)


def thank_tester(window: Window, canvas: Canvas, files: Sequence[Path]) -> None:
    text = "\n".join([_("Please send this to the designer:"), *map(str, files)])
    _say(window, canvas, _("Thanks for testing"), text, files[0])


def _crash_report(error: Exception) -> str:
    from importlib.metadata import version

    system = f"Askew {version('askew')}, Python {platform.python_version()}, {platform.platform()}"
    return f"{system}\n\n{''.join(traceback.format_exception(error))}"


def _write_log(report: str) -> Path | None:
    path = home() / "logs" / time.strftime("crash-%Y%m%d-%H%M%S.log")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        return None
    return path


def _say(window: Window, canvas: Canvas, heading: str, text: str, file: Path | None) -> None:
    """Shows a message until a press. It needs nothing but the window."""
    pygame.joystick.init()
    _pads = [pygame.Joystick(index) for index in range(pygame.joystick.get_count())]  # to be heard
    choices = _("Press any button to close.")
    if file:
        choices = _("Press F to open its folder, or any other button to close.")
    began = time.monotonic()
    while True:
        _draw(window, canvas, heading, text, choices)
        if not window.is_seen:
            return
        events = [pygame.event.wait(100), *pygame.event.get()]
        waited = time.monotonic() - began
        if waited > _LONGEST_WAIT or any(event.type == pygame.QUIT for event in events):
            return
        press = next((event for event in events if event.type in _PRESSES), None)
        if press and waited > _DEAF_SECONDS:
            if file and press.type == pygame.KEYDOWN and press.key == pygame.K_f:
                with suppress(AskewError):  # the terminal is told where it is
                    open_folder(file.parent)
            return


def _draw(window: Window, canvas: Canvas, heading: str, text: str, choices: str) -> None:
    window.clear(INK)
    canvas.begin(window.target)
    with canvas.moved(canvas.width / 2 - 480, canvas.height / 2 - 200):
        canvas.text(heading.upper(), 0, 30, 64, PAPER, Face.DISPLAY, room=960)
        draw_chequer(canvas, 0, 76, 10, 30)
        height = canvas.paragraph(text, Box(0, 124, 960, 300), 24, PAPER)
        canvas.text(choices, 0, 170 + height, 20, MIST, room=960)
    canvas.flush()
    window.flip()
