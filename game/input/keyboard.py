"""The keyboard: keys as named controls on any layout, and typing."""

from collections.abc import Callable, Iterator

import pygame

from game.input.buttons import Change
from game.input.names import key_name

EVENTS = frozenset({pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT})
TYPING_REPEAT = (350, 40)  # milliseconds before a held backspace repeats, and between repeats
# These are for the window, so they must not skip a shot.
SYSTEM_KEYS = frozenset({"left alt", "right alt", "left meta", "right meta", "print screen"})
_KEYS_WHILE_TYPING = frozenset({"return", "enter", "escape", "up", "down", "left", "right", "tab"})


class Keyboard:
    def __init__(self) -> None:
        self.typed = ""  # in this frame
        self._typing = False
        self._controls: dict[int, str] = {}  # what each key that is down was taken for

    def set_typing(self, typing: bool) -> None:
        self._typing = typing
        pygame.key.set_repeat(*(TYPING_REPEAT if typing else ()))
        # Only where it is wanted: an input method would otherwise swallow the tilt keys.
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def begin_frame(self) -> None:
        self.typed = ""

    def read(self, event: pygame.Event, has_use: Callable[[str], bool]) -> Iterator[Change]:
        if event.type == pygame.KEYUP:
            yield Change("keyboard", self._controls.pop(event.key, ""), False)
        elif event.type == pygame.TEXTINPUT:
            self.typed += event.text if self._typing else ""
        elif self._typing and key_name(event.key) not in _KEYS_WHILE_TYPING:
            self.typed += "\b" if event.key == pygame.K_BACKSPACE else ""
        elif not toggles_full_screen(event) and (control := _control_of(event, has_use)):
            self._controls[event.key] = control
            yield Change("keyboard", control, True)


def toggles_full_screen(event: pygame.Event) -> bool:
    """F11, or Alt and Enter, as macOS keeps F11 for itself."""
    if event.type != pygame.KEYDOWN:
        return False
    with_alt = getattr(event, "mod", 0) & pygame.KMOD_ALT
    return event.key in ((pygame.K_RETURN, pygame.K_KP_ENTER) if with_alt else (pygame.K_F11,))


def _control_of(event: pygame.Event, has_use: Callable[[str], bool]) -> str:
    """The key's own name or, if that has no use, the letter in its place on a US keyboard.

    So the defaults work on layouts that move the letters, or have no Latin ones.
    """
    name = key_name(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    if has_use(name) or not 0 <= place <= pygame.KSCAN_Z - pygame.KSCAN_A:
        return name
    letter = chr(ord("a") + place)
    return letter if has_use(letter) else name
