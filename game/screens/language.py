"""Translation. Every word on screen passes through `_` as it is drawn."""

import gettext
import os
import re
import struct
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.errors import AskewError
from game.paths import ASSETS, home

if TYPE_CHECKING:
    from game.level.catalogue import Course, LevelRef

_DOMAIN = "askew"
_FIELD = re.compile(r"\{\w+\}|[{}]")
_translation = gettext.NullTranslations()


def use_language(code: str) -> None:
    """`auto` follows the system. A catalogue in the user's folder comes before a shipped one."""
    global _translation
    languages = _system_languages() if code == "auto" else [code]
    _translation = gettext.NullTranslations()
    _.cache_clear()
    for root in (home(), ASSETS):
        if file := gettext.find(_DOMAIN, root / "locale", languages):
            try:
                _translation = gettext.translation(_DOMAIN, root / "locale", languages)
            except (OSError, ValueError, LookupError, struct.error) as error:
                raise AskewError(f"{file} is not a usable translation: {error}") from error
            return


def _system_languages() -> list[str] | None:
    """None leaves it to gettext, which reads variables that Windows and macOS do not set."""
    if "LANG" in os.environ or not (preferred := pygame.system.get_pref_locales()):
        return None
    return ["_".join(filter(None, (preferred[0]["language"], preferred[0]["country"])))]


def installed_languages() -> list[str]:
    catalogues = f"locale/*/LC_MESSAGES/{_DOMAIN}.mo"
    return sorted({file.parts[-3] for root in (home(), ASSETS) for file in root.glob(catalogues)})


@lru_cache(maxsize=2048)
def _(message: str) -> str:
    translated = _translation.gettext(message) if message else ""  # "" names the header
    # With a misspelt {field} it could not be filled in.
    return translated if {*_FIELD.findall(translated)} <= {*_FIELD.findall(message)} else message


def clock(seconds: float) -> str:
    """Such as 9.07 or 1:02.50."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}" if minutes else f"{hundredths / 100:.2f}"


def lead(seconds: float) -> str:
    """A time against another: minus is ahead."""
    return ("−" if seconds < 0 else "+") + clock(abs(seconds))


def tag_of(course: "Course", ref: "LevelRef") -> str:
    name, levels = (_("Extra"), course.extras) if ref.extra else (_(course.name), course.levels)
    gap = " · " if name[-1:].isdigit() else " "  # "Week 1 1/2" would read as 11/2
    return f"{name}{gap}{ref.number}/{len(levels)}"
