"""Translation. Every word on screen passes through `_` as it is drawn."""

import gettext
from functools import lru_cache

from game.paths import ASSETS, home

_DOMAIN = "askew"
_translation = gettext.NullTranslations()


def use_language(code: str) -> None:
    """`auto` follows the system. A catalogue in the user's folder comes before a shipped one."""
    global _translation
    languages = None if code == "auto" else [code]
    _translation = gettext.translation(_DOMAIN, home() / "locale", languages, fallback=True)
    _translation.add_fallback(
        gettext.translation(_DOMAIN, ASSETS / "locale", languages, fallback=True)
    )
    _.cache_clear()


def installed_languages() -> list[str]:
    catalogues = f"locale/*/LC_MESSAGES/{_DOMAIN}.mo"
    return sorted({file.parts[-3] for root in (home(), ASSETS) for file in root.glob(catalogues)})


@lru_cache(maxsize=2048)
def _(message: str) -> str:
    return _translation.gettext(message) if message else ""  # "" names the catalogue's header


def clock(seconds: float) -> str:
    """Such as 9.07 or 1:02.50."""
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}" if minutes else f"{hundredths / 100:.2f}"


def lead(seconds: float) -> str:
    """A time against another: minus is ahead."""
    return ("−" if seconds < 0 else "+") + clock(abs(seconds))
