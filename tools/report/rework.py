"""Which levels make too many players stop, and whether a rework helped."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from tools.report.courses import Funnel
from tools.report.figures import Version
from tools.report.statistics import (
    Estimate,
    Share,
    allowing_for_many,
    chance_of_excess,
    difference,
)

NEIGHBOURS = 2  # levels on each side
LEAST_STOPS = 4  # three players raise no alarm
FALSE_ALARMS = 0.05  # the share of reports on a sound course that may name any level at all
LEAST_EXCESS = 0.05  # in a large crowd a trifling excess is certain, and still trifling
LEAST_COMPARED = 4  # players on each side of a rework

VERDICTS = {
    "helped": "The rework helped.",
    "hurt": "The rework made it worse.",
    "easier": "It is easier now.",
    "harder": "It is harder now.",
    "unclear": "No clear change yet.",
    "too few": "Too early to tell.",
}


class Comparison(NamedTuple):
    """The players who stopped at a level, against those who stopped at its neighbours."""

    version: Version
    neighbours: Share
    chance: float  # of so many stops by luck, at this one level
    alarm: bool

    @property
    def stopped(self) -> Share:
        return self.version.everyone.stopped

    @property
    def excess(self) -> Estimate:
        return difference(self.stopped.estimate, self.neighbours.estimate)

    @property
    def suspect(self) -> bool:
        """It would raise an alarm if it were the only level looked at."""
        notable = self.stopped.some >= LEAST_STOPS and self.excess.value >= LEAST_EXCESS
        return notable and self.chance < FALSE_ALARMS


class Change(NamedTuple):
    """From one version to the next, among players new to the level."""

    verdict: Literal["helped", "hurt", "easier", "harder", "unclear", "too few"]
    stopped: Estimate | None = None
    clear_rate: Estimate | None = None


def compare_stops(funnels: Iterable[Funnel]) -> list[Comparison]:
    """Alarms first, each ranked by the least excess that its evidence allows."""
    around = _neighbours(funnels)
    alarms: set[Version] = set()
    while True:
        # A bad level is no yardstick: once found, it is left out, so that it hides no other.
        compared = [
            _compare(version, others - alarms or others, version in alarms)
            for version, others in around.items()
        ]
        chances = {c.version: c.chance for c in compared if c.stopped.total >= LEAST_STOPS}
        adjusted = allowing_for_many(chances)
        found = {c.version for c in compared if c.suspect and adjusted[c.version] < FALSE_ALARMS}
        if found <= alarms:
            return sorted(compared, key=lambda c: (not c.alarm, -c.excess.low, c.version.id))
        alarms |= found


def change(before: Version, after: Version) -> Change:
    """Returning players are left out: they would do better even if nothing had changed."""
    old, new = before.groups.get("first-time"), after.groups.get("first-time")
    if not old or not new or min(old.players, new.players) < LEAST_COMPARED:
        return Change("too few")
    rate = difference(new.rate.estimate, old.rate.estimate)
    stopped = None
    if min(old.stopped.total, new.stopped.total) >= LEAST_COMPARED:
        stopped = difference(new.stopped.estimate, old.stopped.estimate)
        if stopped.high < 0 or stopped.low > 0:
            return Change("helped" if stopped.high < 0 else "hurt", stopped, rate)
    if rate.high < 0 or rate.low > 0:
        return Change("easier" if rate.low > 0 else "harder", stopped, rate)
    return Change("unclear", stopped, rate)


def _neighbours(funnels: Iterable[Funnel]) -> dict[Version, set[Version]]:
    around = defaultdict(set)
    for funnel in funnels:
        if funnel.population != "ordinary":
            continue
        for index, step in enumerate(funnel.steps):
            nearby = funnel.steps[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1]
            for version in step.versions:
                for other in (other for near in nearby for other in near.versions):
                    if other.level != version.level:
                        around[version].add(other)
    return around


def _compare(version: Version, others: set[Version], alarm: bool) -> Comparison:
    shares = [other.everyone.stopped for other in others]
    pooled = Share(sum(share.some for share in shares), sum(share.total for share in shares))
    return Comparison(version, pooled, chance_of_excess(version.everyone.stopped, pooled), alarm)
