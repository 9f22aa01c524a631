"""All that the report says, worked out from the attempts, before any of it is drawn."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from duckdb import DuckDBPyConnection as Database

from game.store.telemetry.records import NOTE_LIMIT
from tools.report.courses import Funnel, funnels
from tools.report.figures import Version, by_level, measure, prepare
from tools.report.intake import Intake
from tools.report.rework import VERDICTS, Comparison, change, compare_stops
from tools.report.wording import counted

POPULATIONS = ("ordinary", "bots", "practice", "assisted")
NOTES_SHOWN = 100  # the newest, for each level


class Note(NamedTuple):
    tester: str
    hash: str
    rating: int | None
    text: str


class Population(NamedTuple):
    """Play of one kind. No figure mixes two."""

    kind: str
    players: int
    attempts: int
    hours: float
    first: datetime
    last: datetime
    levels: list[list[Version]]  # in course order; each level's versions, oldest first
    funnels: list[Funnel]


@dataclass
class Findings:
    intake: Intake
    populations: dict[str, Population]
    comparisons: list[Comparison]  # of every version, the superseded ones too
    notes: dict[tuple[str, str], list[Note]]  # by population and level
    ratings: dict[Version, tuple[float, int]]  # the mean, and how many testers gave one

    @property
    def to_rework(self) -> list[Comparison]:
        return [c for c in self.comparisons if c.alarm and self.is_newest(c.version)]

    @property
    def to_watch(self) -> list[Comparison]:
        suspects = (c for c in self.comparisons if c.suspect and not c.alarm)
        return [c for c in suspects if self.is_newest(c.version)]

    @property
    def reworked(self) -> list[Comparison]:
        """The latest alarm of each level that has since been changed, and raises none now."""
        alarms = {c.version: c for c in self.comparisons if c.alarm}
        histories = ([alarms[v] for v in level if v in alarms] for level in self._levels)
        return [past[-1] for past in histories if past and not self.is_newest(past[-1].version)]

    @property
    def _levels(self) -> list[list[Version]]:
        return [level for population in self.populations.values() for level in population.levels]

    def history(self, version: Version) -> list[Version]:
        return next(level for level in self._levels if version in level)

    def is_newest(self, version: Version) -> bool:
        return self.history(version)[-1] is version

    def summary(self) -> list[str]:
        """For the terminal."""
        lines = [
            f"{p.kind}: {counted(p.attempts, 'attempt')} by "
            + counted(p.players, "bot" if p.kind == "bots" else "player")
            for p in self.populations.values()
        ]
        for c in self.reworked:
            newest = self.history(c.version)[-1]
            lines.append(f"changed {newest.name}: {VERDICTS[change(c.version, newest).verdict]}")
        return lines + [
            f"rework {c.version.name}: {c.stopped.some} of {c.stopped.total} players stopped "
            f"there, against {c.neighbours.some} of {c.neighbours.total} nearby"
            for c in self.to_rework
        ]


def find(db: Database, intake: Intake) -> Findings:
    prepare(db)
    versions = measure(db)
    courses = funnels(db, versions)
    populations = _populations(db, versions, courses)
    return Findings(intake, populations, compare_stops(courses), *_opinions(db, versions))


def _populations(
    db: Database, versions: dict[int, Version], courses: list[Funnel]
) -> dict[str, Population]:
    in_courses = [v.level for course in courses for step in course.steps for v in step.versions]
    order = list(dict.fromkeys([*in_courses, *(version.level for version in versions.values())]))
    levels = sorted(by_level(versions).values(), key=lambda level: order.index(level[0].level))
    totals = {
        row[0]: row
        for row in db.execute(
            """SELECT population(mode, assists), count(DISTINCT tester), count(*),
                sum(seconds) / 3600, min(utc), max(utc)
            FROM attempts GROUP BY ALL"""
        ).fetchall()
    }
    return {
        kind: Population._make(
            (
                *totals[kind],
                [level for level in levels if level[0].population == kind],
                [course for course in courses if course.population == kind],
            )
        )
        for kind in POPULATIONS
        if kind in totals
    }


def _opinions(
    db: Database, versions: dict[int, Version]
) -> tuple[dict[tuple[str, str], list[Note]], dict[Version, tuple[float, int]]]:
    db.execute(
        f"""CREATE TABLE notes AS
        SELECT population(mode, assists) AS population, level, level_hash, tester,
            turn(utc, seq) AS turn, if(rating BETWEEN 1 AND 5, rating, NULL) AS rating,
            left(text, {NOTE_LIMIT}) AS text
        FROM records WHERE type = 'note' AND level IS NOT NULL"""
    )
    notes = defaultdict(list)
    for population, level, *note in db.execute(
        f"""SELECT population, level, brief(tester), level_hash, rating, text
        FROM notes WHERE text != ''
        QUALIFY row_number() OVER (PARTITION BY population, level ORDER BY turn DESC)
            <= {NOTES_SHOWN}
        ORDER BY turn DESC"""
    ).fetchall():
        notes[population, level].append(Note(*note))
    ratings = db.execute(
        """SELECT version, avg(rating), count(*) FROM (
            SELECT version, tester, arg_max(rating, turn) AS rating
            FROM notes JOIN shown USING (population, level, level_hash)
            WHERE rating IS NOT NULL GROUP BY ALL)
        GROUP BY version"""
    ).fetchall()
    return dict(notes), {versions[version]: (mean, given) for version, mean, given in ratings}
