"""A rating as text."""

from collections.abc import Iterator
from math import dist
from typing import Any

from tools.rate.rating import FLAGS

_SAME_SPOT = 4.0  # m


def as_text(summary: dict[str, Any]) -> Iterator[str]:
    yield f"{summary['level']}: {summary['name']} (bots' figures, not players')"
    for skill, figures in summary["skills"].items():
        time = f"median {figures['median_time']:.1f} s" if figures["median_time"] else "no time"
        failures = ", ".join(f"{n} {how}" for how, n in figures["endings"].items() if how != "goal")
        cleared = f"{figures['clear_rate']:4.0%} of {figures['attempts']}"
        yield f"  {skill + ' bot':13}clears {cleared}, {time}" + (
            f"; {failures}" if failures else ""
        )
        for section in figures["sections"]:
            if spots := section["failed_at"]:
                worst = max(spots, key=lambda a: sum(dist(a, b) < _SAME_SPOT for b in spots))
                lost = f"{len(spots)} of {section['reached']}"
                yield f"    {section['name']}: loses {lost}, most near {worst}"
    if par := summary["suggested_par"]:
        yield f"  suggested par: {par:g} s (the expert bot racing; the medians are careful runs)"
    elif summary["skills"]:
        yield "  no par to suggest, as the expert bot has no clear"
    for flag in summary["flags"]:
        yield f"  flag {flag}: {FLAGS[flag]}"
