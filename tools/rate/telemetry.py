"""Ratings as telemetry, for `askew report`."""

from collections.abc import Iterable
from pathlib import Path

from game.level.catalogue import shipped_courses, user_courses
from game.level.load import load_level
from game.store.attempt import Circumstances, FinishedAttempt
from game.store.telemetry.bots import BotExport
from tools.rate.rating import Rating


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
