"""How far players got through each course of each round."""

from collections import defaultdict
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection as Database

from tools.report.figures import Version
from tools.report.statistics import Estimate

COURSES_SHOWN = 40  # those with the most players


@dataclass
class Step:
    """One place in a course."""

    number: int
    name: str = ""
    versions: list[Version] = field(default_factory=list)  # played there, oldest first
    reached: int = 0
    stopped: int = 0
    passed_over: int = 0  # players who got further without playing it


@dataclass
class Funnel:
    population: str
    name: str
    is_round: bool
    players: int
    finished: int
    steps: list[Step]

    @property
    def curves(self) -> dict[str, list[tuple[Step, Estimate]]]:
        """Clear rates along the course: one curve, or for bots one for each skill."""
        curves = defaultdict(list)
        for step in self.steps:
            for version in step.versions[-1:]:
                rates = (
                    version.devices if self.population == "bots" else {"": version.everyone.rate}
                )
                for name, rate in rates.items():
                    if rate.attempts:
                        curves[name].append((step, rate.estimate))
        return dict(curves)


def funnels(db: Database, versions: dict[int, Version]) -> list[Funnel]:
    """In the order in which they were first played."""
    db.execute(
        f"""CREATE TABLE journeys AS
        SELECT population, course, round, tester, bool_or(finished) AS finished,
            max(level_number) AS furthest, max(course_levels) AS length, min(first_turn) AS began
        FROM legs GROUP BY ALL;

        CREATE TABLE courses AS
        SELECT row_number() OVER (ORDER BY min(began), course) AS id, population, course, round,
            count(*) AS players, count(*) FILTER (finished) AS finished, max(length) AS length,
            list(furthest) AS furthest
        FROM journeys GROUP BY population, course, round
        QUALIFY row_number() OVER (ORDER BY count(*) DESC, course) <= {COURSES_SHOWN}"""
    )
    found = {}
    for key, population, name, is_round, players, finished, length, furthest, ids in db.execute(
        """SELECT id, population, brief(coalesce(round, course_name, course)), round IS NOT NULL,
            players, finished, length, furthest, list_transform(levels, lambda id: brief(id))
        FROM courses LEFT JOIN (
            SELECT course, arg_max(course_name, utc) AS course_name, arg_max(levels, utc) AS levels
            FROM records WHERE type = 'course' GROUP BY course) USING (course)
        ORDER BY id"""
    ).fetchall():
        steps = [Step(number) for number in range(1, length + 1)]
        for step, level_id in zip(steps, ids or (), strict=False):
            step.name = (level_id or "").rpartition("/")[2]
        for step in steps:
            step.passed_over = sum(number >= step.number for number in furthest)
        found[key] = Funnel(population, name, is_round, players, finished, steps)
    age = {version: rank for rank, version in enumerate(versions)}
    for key, number, played, reached, stopped in db.execute(
        """SELECT id, level_number, list(DISTINCT version), count(DISTINCT tester),
            count(*) FILTER (stopped)
        FROM legs l JOIN courses c ON l.population = c.population AND l.course = c.course
            AND l.round IS NOT DISTINCT FROM c.round
        GROUP BY ALL"""
    ).fetchall():
        step = found[key].steps[number - 1]
        step.versions = [versions[v] for v in sorted(age.keys() & played, key=age.__getitem__)]
        step.name = step.versions[-1].name if step.versions else step.name
        step.reached, step.stopped = reached, stopped
        step.passed_over -= reached
    return list(found.values())
