"""Medals, from a level's par time."""

from typing import Literal

from game.translatable import N_

Medal = Literal["bronze", "silver", "gold"]

MEDAL_LABELS: dict[Medal, str] = {
    "bronze": N_("Bronze"),
    "silver": N_("Silver"),
    "gold": N_("Gold"),
}
_TIMES_PAR: dict[Medal, float] = {"gold": 1.0, "silver": 1.3, "bronze": 1.8}  # best first


def medal_times(par: float) -> dict[Medal, float]:
    return {medal: round(par * factor, 2) for medal, factor in _TIMES_PAR.items()}


def medal_for(seconds: float, par: float | None) -> Medal | None:
    """Judged in hundredths, as the times are shown."""
    limits = medal_times(par) if par else {}
    return next((medal for medal, limit in limits.items() if round(seconds, 2) <= limit), None)


def next_medal(seconds: float, par: float) -> Medal | None:
    """The easiest that this time does not win."""
    missed = (
        medal for medal, limit in reversed(medal_times(par).items()) if round(seconds, 2) > limit
    )
    return next(missed, None)


def better_medal(one: Medal | None, other: Medal | None) -> Medal | None:
    return next((medal for medal in _TIMES_PAR if medal in (one, other)), None)
