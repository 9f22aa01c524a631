"""The game's last words: the crash log, and a message shown once everything else has closed."""

import platform
import time
import traceback

import pygame

from game.paths import home
from game.render.canvas import Box, Canvas
from game.render.text import Face
from game.render.window import Window
from game.screens.language import _
from game.screens.logo import draw_chequer
from game.screens.style import INK, MIST, PAPER

_LONGEST_WAIT = 30.0  # seconds, so that the game still ends with nobody there
_DEAF_SECONDS = 0.7  # a press meant for the game must not dismiss the message unread
_DISMISSALS = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)


def write_crash_log(error: Exception) -> str:
    """Returns a sentence that says where the log is, or the log if it cannot be written."""
    from importlib.metadata import version

    system = f"Askew {version('askew')}, Python {platform.python_version()}, {platform.platform()}"
    report = f"{system}\n\n{''.join(traceback.format_exception(error))}"
    path = home() / "logs" / time.strftime("crash-%Y%m%d-%H%M%S.log")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        return report
    return _("The details are in {file}").format(file=path)


def say_farewell(window: Window, canvas: Canvas, heading: str, text: str) -> None:
    """Shows a message until a press. It needs nothing but the window."""
    pygame.joystick.init()
    _pads = [pygame.Joystick(index) for index in range(pygame.joystick.get_count())]  # to be heard
    began = time.monotonic()
    while True:
        window.clear(INK)
        canvas.begin(window.target)
        with canvas.moved(canvas.width / 2 - 480, canvas.height / 2 - 200):
            canvas.text(heading.upper(), 0, 30, 64, PAPER, Face.DISPLAY, room=960)
            draw_chequer(canvas, 0, 76, 10, 30)
            height = canvas.paragraph(text, Box(0, 124, 960, 300), 24, PAPER)
            canvas.text(_("Press any button to close."), 0, 170 + height, 20, MIST, room=960)
        canvas.flush()
        window.flip()
        if not window.is_seen:
            return
        event, waited = pygame.event.wait(100), time.monotonic() - began
        dismissed = event.type in _DISMISSALS and waited > _DEAF_SECONDS
        if dismissed or event.type == pygame.QUIT or waited > _LONGEST_WAIT:
            return
