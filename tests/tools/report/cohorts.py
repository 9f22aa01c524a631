"""Made-up testers, whose true answers are known."""

from itertools import count
from random import Random

from game.store.telemetry.records import Sitting, as_line
from tools.report.database import database
from tools.report.findings import find
from tools.report.intake import take_in

LEVELS = 10
_clock = count(1_800_000_000)


class MadeUpTester:
    def __init__(self, name, **usual):
        self.sitting = Sitting(name)
        self.usual = usual
        self.records = []

    def comes_back(self, **usual):
        self.sitting = Sitting(self.sitting.tester)
        self.usual |= usual
        return self

    def record(self, kind, number, version=1, **fields):
        where = {"level": f"tour/l{number}", "level_hash": f"l{number}v{version}", "assists": []}
        where |= {"level_name": f"Level {number}", "mode": "gauntlet", "device": "mouse"}
        where |= {"course": "tour", "level_number": number, "course_levels": LEVELS}
        self.records.append(self.sitting.stamp(kind, next(_clock), where | self.usual | fields))
        return self

    def tries(self, number, *outcomes, **fields):
        for outcome in outcomes:
            told = {"outcome": outcome, "seconds": 10.0, "fresh": True, "fell": outcome == "fall"}
            self.record("attempt", number, **told | fields)
        return self

    def clears(self, *numbers, **fields):
        for number in numbers:
            self.tries(number, "goal", **fields)
        return self

    def plays_until(self, stop, versions=None):
        """Through the course, giving up on level `stop` if there is one."""
        for number in range(1, (stop or LEVELS) + 1):
            outcomes = ("fall", "fall", "quit") if number == stop else ("fall", "goal")
            self.tries(number, *outcomes, version=(versions or {}).get(number, 1))
        return self


def cohort(stops, prefix="t", versions=None, **usual):
    """A tester for each of `stops`: the level where they give up, or None."""
    return [
        MadeUpTester(f"{prefix}{n}", **usual).plays_until(stop, versions)
        for n, stop in enumerate(stops)
    ]


def random_stops(seed, testers, hazard, planted=None):
    """Each level stops `hazard` of those who reach it, or the share that `planted` gives."""
    random, shares = Random(seed), planted or {}
    return [
        next((n for n in range(1, LEVELS + 1) if random.random() < shares.get(n, hazard)), None)
        for _ in range(testers)
    ]


def write(path, *testers):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(as_line(record) for tester in testers for record in tester.records))
    return path


def findings_of(*paths):
    with database() as db:
        return find(db, take_in(db, paths))


def level(findings, number, population="ordinary"):
    """Its newest version."""
    levels = findings.populations[population].levels
    return next(history[-1] for history in levels if history[0].level == f"tour/l{number}")
