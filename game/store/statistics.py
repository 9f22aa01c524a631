"""The lifetime tallies that a player is shown."""

from collections.abc import Callable

from game.store.progress import Progress
from game.translatable import N_


def _count(value: float) -> str:
    return f"{value:.0f}"


def _duration(seconds: float) -> str:
    whole = int(seconds)
    return f"{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}"


_ROWS: tuple[tuple[str, str, Callable[[float], str]], ...] = (
    (N_("Time rolling"), "seconds", _duration),
    (N_("Distance rolled"), "metres", lambda metres: f"{metres / 1000:.1f} km"),
    (N_("Attempts"), "attempts", _count),
    (N_("Goals"), "clears", _count),
    (N_("Falls"), "falls", _count),
    (N_("Time-outs"), "timeouts", _count),
    (N_("Levels cleared"), "levels_cleared", _count),
    (N_("Artifacts"), "artifacts", _count),
    (N_("Gold medals"), "gold_medals", _count),
    (N_("Best times beaten"), "records_beaten", _count),
    (N_("Longest streak"), "streak", _count),
    (N_("Top speed"), "top_speed_kmh", lambda speed: f"{speed:.0f} km/h"),
    (N_("Longest flight"), "longest_flight", lambda seconds: f"{seconds:.1f} s"),
    (N_("Dash pads"), "dashes", _count),
    (N_("Bumpers"), "bumps", _count),
    (N_("Switches"), "switches", _count),
    (N_("Guards routed"), "guards_routed", _count),
    (N_("Times melted"), "burns", _count),
)


def lifetime(progress: Progress) -> list[tuple[str, str]]:
    """Each row's label, to be translated, and its value."""
    return [(label, written(progress.tally(tally))) for label, tally, written in _ROWS]
