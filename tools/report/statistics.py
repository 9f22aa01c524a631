"""Estimates that say how little a few players prove. Every interval is 95%."""

from collections.abc import Iterable, Mapping
from math import exp, hypot, lgamma, sqrt
from typing import NamedTuple, TypeVar

from scipy.special import stdtrit

Z = 1.959964
Key = TypeVar("Key")


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Share(NamedTuple):
    """`some` of `total` players."""

    some: int
    total: int

    @property
    def estimate(self) -> Estimate:
        return wilson(self.some / self.total, self.total) if self.total else Estimate(0, 0, 1)


class Rate(NamedTuple):
    """Clears among attempts, with the sums over players that its interval needs."""

    players: int
    attempts: int
    clears: int
    attempts_squared: int
    clears_squared: int
    products: int
    independent: bool = False  # as those of a bot are, which never learns

    @property
    def estimate(self) -> Estimate:
        """One player's attempts are alike, so they count as fewer (Korn and Graubard's method)."""
        if not self.attempts:
            return Estimate(0, 0, 1)
        rate = self.clears / self.attempts
        if self.independent:
            return wilson(rate, self.attempts)
        if self.players < 2 or rate in (0, 1):
            return wilson(rate, self.players)
        spread = self.clears_squared - 2 * rate * self.products + rate**2 * self.attempts_squared
        variance = self.players / (self.players - 1) * spread / self.attempts**2
        binomial = rate * (1 - rate)
        worth = binomial / max(variance, binomial / self.attempts)
        return wilson(rate, worth * (Z / float(stdtrit(self.players - 1, 0.975))) ** 2)


def wilson(share: float, size: float) -> Estimate:
    middle = (share + Z**2 / (2 * size)) / (1 + Z**2 / size)
    reach = Z * sqrt(share * (1 - share) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return Estimate(
        share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
    )


def difference(a: Estimate, b: Estimate) -> Estimate:
    """`a - b`, by Newcombe's method."""
    gap = a.value - b.value
    below = hypot(a.value - a.low, b.high - b.value)
    above = hypot(a.high - a.value, b.value - b.low)
    return Estimate(gap, gap - below, gap + above)


def chance_of_excess(here: Share, elsewhere: Share) -> float:
    """How often luck alone puts this many of all the cases here: Fisher's test, one-sided."""

    def log_choose(n: int, k: int) -> float:
        return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)

    cases = here.some + elsewhere.some
    ways = log_choose(here.total + elsewhere.total, cases)
    tail = sum(
        exp(log_choose(here.total, k) + log_choose(elsewhere.total, cases - k) - ways)
        for k in range(here.some, min(cases, here.total) + 1)
    )
    return min(1.0, tail)


def allowing_for_many(chances: Mapping[Key, float]) -> dict[Key, float]:
    """Holm's correction: among many levels, some look bad by luck."""
    adjusted, floor = {}, 0.0
    for rank, (key, chance) in enumerate(sorted(chances.items(), key=lambda item: item[1])):
        adjusted[key] = floor = max(floor, min(1.0, chance * (len(chances) - rank)))
    return adjusted


def attempts_needed(outcomes: Iterable[tuple[int, int, int]], share: float) -> int | None:
    """The attempts by which `share` of players have cleared; None if that many never did.

    `outcomes` holds (attempts, players who first cleared on that one, players who left after it).
    Kaplan and Meier's estimate: leaving out those who gave up would flatter the hardest levels.
    """
    rows = sorted(outcomes)
    trying = sum(cleared + left for _, cleared, left in rows)
    uncleared = 1.0
    for attempts, cleared, left in rows:
        uncleared *= 1 - cleared / trying
        if 1 - uncleared >= share - 1e-9:
            return attempts
        trying -= cleared + left
    return None
