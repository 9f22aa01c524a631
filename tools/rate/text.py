"""A rating as text, and as telemetry."""

from collections.abc import Iterable, Iterator
from math import dist
from pathlib import Path
from typing import Any

from game.level.catalogue import shipped_courses, user_courses
from game.level.load import load_level
from game.store.attempt import Circumstances, FinishedAttempt
from game.store.telemetry.bots import BotExport
from tools.rate.rating import FLAGS, Rating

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
    if summary["suggested_par"]:
        yield f"  suggested par: {summary['suggested_par']:g} s"
    elif summary["skills"]:
        yield "  no par to suggest, as the expert bot has no clear"
    for flag in summary["flags"]:
        yield f"  flag {flag}: {FLAGS[flag]}"


def export(ratings: Iterable[Rating], path: Path) -> None:
    """Each imagined player tries until it clears the level, and then the next one starts."""
    courses = {course.id: course for course in (*shipped_courses(), *user_courses().courses)}
    with BotExport(path) as file:
        opened = None
        for rating in ratings:
            level, course = load_level(rating.level.path), courses.get(rating.level.course or "")
            if course and course is not opened:
                file.course_opened(opened := course)
            for skill, attempts in rating.attempts.items():
                circumstances, player = Circumstances(rating.level.id, "bot", skill), 1
                for ending, state, _, replay in attempts:
                    assert replay is not None
                    took = any(event.kind == "artifact" for event in replay.events)
                    finished = FinishedAttempt(level, circumstances, ending, state, replay, took)
                    file.add(finished, f"{skill}-{player}")
                    player += ending == "goal"
