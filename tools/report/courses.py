"""How far players got through each course of each round."""

from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection as Database

from tools.report.figures import RATE_SUMS, Version
from tools.report.statistics import Estimate, Rate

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
    # Clear rates along this course alone: one curve, or for bots one for each skill.
    curves: dict[str, list[tuple[Step, Estimate]]] = field(default_factory=dict)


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
    _fill_steps(db, found, versions)
    _fill_curves(db, found)
    for funnel in found.values():
        # Bots do not stop: the levels after their last were simply not rated.
        while funnel.population == "bots" and funnel.steps and not funnel.steps[-1].reached:
            funnel.steps.pop()
    return list(found.values())


def _fill_steps(db: Database, found: dict[int, Funnel], versions: dict[int, Version]) -> None:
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


def _fill_curves(db: Database, found: dict[int, Funnel]) -> None:
    for key, skill, number, *rate in db.execute(
        f"""SELECT id, brief(skill), level_number, {RATE_SUMS} FROM (
            SELECT id, if(c.population = 'bots', device, '') AS skill, level_number, tester,
                count(*) AS tries, count(*) FILTER (cleared) AS clears
            FROM plays p JOIN versions v USING (version)
                JOIN courses c ON v.population = c.population AND p.course = c.course
                    AND p.round IS NOT DISTINCT FROM c.round
            WHERE counted AND level_number BETWEEN 1 AND length GROUP BY ALL)
        GROUP BY id, skill, level_number ORDER BY level_number, sum(clears) / sum(tries), skill"""
    ).fetchall():
        by_bots = bool(skill)
        point = found[key].steps[number - 1], Rate(*rate)._replace(independent=by_bots).estimate
        found[key].curves.setdefault(skill, []).append(point)
