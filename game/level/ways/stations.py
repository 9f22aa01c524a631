"""Cross-sections along a way, close enough together that the ball feels no facets."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil, radians
from typing import NamedTuple

import numpy as np

from game.level import limits
from game.level.frame import Points, crosses, units
from game.level.problems import Refusal
from game.level.shapes.shape import FACET, Triangles
from game.level.space import Vec3
from game.level.ways.grade import Grade
from game.level.ways.plan import Leg

TWIST_FACET = 2.0  # degrees: a twist's creases alternate, so they must be finer than a curve's
TOO_LONG = f"it is over the limit of {limits.STATIONS:,} cross-sections"

_EDGE_TWIST = 0.6  # how much a change of profile counts as a twist, since only its rim feels it all
_PROBES = 12  # samples that measure how sharply a span bends
_SHORTEST_SPAN = 1e-4  # metres


Rows = Triangles | slice  # which stations


class Section(NamedTuple):
    width: float
    bank: float = 0.0  # degrees
    edge: float = 0.0  # degrees of slope at its edges
    offset: float = 0.0  # metres right of the line


class Stations(NamedTuple):
    distance: Points  # (n,), as the author counts it: on the level, for a climb
    centre: Points
    forward: Points
    right: Points  # banked; longer than 1 across a sharp corner
    up: Points
    width: Points  # (n,)
    edge: Points  # (n,), radians
    offset: Points  # (n,)

    def between(self, first: int, last: int) -> "Stations":
        return Stations(*(column[first : last + 1] for column in self))

    def across(self, shares: Points, rows: Rows = slice(None)) -> tuple[Points, Points]:
        """The floor's (right, up) at shares of the way from its middle to its right edge."""
        edge = self.edge[rows]
        # The width is the chord, until the edges curl over and it is the diameter.
        steepest = np.minimum(np.abs(edge), np.pi / 2)
        half_arc = (
            self.width[rows]
            / 2
            / np.sinc(steepest / np.pi)
            * np.maximum(np.abs(edge) / (np.pi / 2), 1)
        )
        arcs, angles = half_arc * shares, edge * shares
        right = self.offset[rows] + arcs * np.sinc(angles / np.pi)
        return right, arcs * np.sin(angles / 2) * np.sinc(angles / 2 / np.pi)

    def placed(self, right: Points, up: Points, rows: Rows = slice(None)) -> Points:
        return self.centre[rows] + right[:, None] * self.right[rows] + up[:, None] * self.up[rows]

    def side(self, share: float) -> Points:
        return self.placed(*self.across(np.full(len(self.width), share)))

    def twists(self) -> Points:
        """Degrees that the floor turns about its own line, from each station to the next."""
        up = self.up[1:] + self.up[:-1]
        turned: Points = (np.diff(units(self.right), axis=0) * up).sum(axis=1) / 2
        return np.degrees(np.abs(turned))


class Turtle(NamedTuple):
    position: Vec3  # before the rise and shift of the stretch that it is in
    heading: float  # degrees
    pitch: float


@dataclass(frozen=True)
class Overlay:
    """What a stretch adds to its legs, by the distance into the stretch."""

    length: float
    grade: Grade | None
    shift: float
    first: Section
    last: Section
    blend: float
    linear: bool

    @property
    def plain(self) -> bool:
        return not (self.grade or self.shift) and self.first == self.last


def _smoothly(shares: Points) -> Points:
    return shares * shares * (3 - 2 * shares)


def line_of(leg: Leg, turtle: Turtle, metres: Points) -> tuple[Points, Points, Points]:
    """The bare leg at distances along it: its points, and the ways forward and to the right."""
    shares = metres / leg.length
    turn, loop = radians(leg.turn), radians(leg.loop)
    heading, pitch = radians(turtle.heading), radians(turtle.pitch)

    def direction(gone: Points) -> Points:
        headings, pitches = heading + turn * gone, pitch + loop * gone
        level = np.cos(pitches)
        return np.stack([level * np.sin(headings), level * np.cos(headings), np.sin(pitches)], 1)

    if leg.sharp:
        ways = direction(np.array([0.0, 1.0]))
        before = np.minimum(metres, leg.length / 2)
        offsets = np.outer(before, ways[0]) + np.outer(metres - before, ways[1])
    else:
        # The chord of an arc points the way that the arc does half way along.
        offsets = direction(shares / 2) * metres[:, None]
        offsets[:, : 2 if turn else 3] *= np.sinc((turn + loop) * shares / 2 / np.pi)[:, None]
    headings = heading + turn * shares
    right = np.stack([np.cos(headings), -np.sin(headings), np.zeros_like(shares)], 1)
    return offsets + turtle.position, direction(shares), right


def _stations(leg: Leg, turtle: Turtle, overlay: Overlay, into: float, metres: Points) -> Stations:
    centre, forward, right = line_of(leg, turtle, metres)
    distance = into + metres
    if overlay.grade or overlay.shift:
        normal = crosses(right, forward)
        if overlay.grade:
            centre[:, 2] += overlay.grade.height(distance)
            forward[:, 2] += overlay.grade.slope(distance)
        if overlay.shift:
            shares = (distance / overlay.length)[:, None]
            centre += right * overlay.shift * _smoothly(shares)
            forward += right * overlay.shift * 6 * shares * (1 - shares) / overlay.length
            # A loop is sheared instead, which keeps its floor on a true cylinder.
            right = right if leg.loop else units(crosses(forward, normal))
        forward = units(forward)
    up = units(crosses(right, forward))
    done = np.minimum(distance / overlay.blend, 1.0)
    changes = np.outer(
        done if overlay.linear else _smoothly(done), np.subtract(overlay.last, overlay.first)
    )
    width, bank, edge, offset = (changes + overlay.first).T
    if bank.any():
        cosine, sine = np.cos(np.radians(bank))[:, None], np.sin(np.radians(bank))[:, None]
        right, up = right * cosine - up * sine, up * cosine + right * sine
    if leg.sharp:
        right[1, :2] /= np.cos(radians(leg.turn) / 2)
        up[1, :2] /= np.cos(radians(leg.turn) / 2)
    return Stations(distance, centre, forward, right, up, width, np.radians(edge), offset)


def _bends(line: Points) -> Points:
    """Degrees between each chord of a line and the next."""
    bends: Points = np.linalg.norm(np.diff(units(np.diff(line, axis=0)), axis=0), axis=1)
    return np.degrees(bends)


def sample(leg: Leg, turtle: Turtle, overlay: Overlay, into: float) -> Stations:
    """A leg that begins `into` metres along its stretch, with a station at each end."""
    curve = abs(leg.turn + leg.loop)
    if leg.sharp or overlay.plain:
        count = 2 if leg.sharp else max(1, ceil(curve / FACET - 1e-9))
        return _stations(leg, turtle, overlay, into, np.linspace(0, leg.length, count + 1))
    breaks = [0.0]
    for mark in sorted({overlay.blend, *(overlay.grade.knots if overlay.grade else ())}):
        if breaks[-1] + _SHORTEST_SPAN < mark - into < leg.length - _SHORTEST_SPAN:
            breaks.append(mark - into)
    spans = list(pairwise([*breaks, leg.length]))
    probed = np.interp(
        np.arange(len(spans) * _PROBES + 1) / _PROBES, range(len(spans) + 1), [*breaks, leg.length]
    )
    probes = _stations(leg, turtle, overlay, into, probed)
    # Lanes on either side of one way get the same stations, and so meet exactly.
    lanes = [probes, probes._replace(offset=-probes.offset)] if probes.offset.any() else [probes]
    lines = [probes.centre, *(lane.side(share) for lane in lanes for share in (-1, 1))]
    bends = np.max([_bends(line) for line in lines], axis=0)
    twists = np.maximum(probes.twists(), np.degrees(np.abs(np.diff(probes.edge))) * _EDGE_TWIST)
    metres = [np.zeros(1)]
    for index, (first, last) in enumerate(spans):
        start, stop = index * _PROBES, (index + 1) * _PROBES
        sharpest = max(
            bends[start : stop - 1].max() / FACET, twists[start:stop].max() / TWIST_FACET
        )
        share = (last - first) / leg.length
        twist = abs(overlay.last.bank - overlay.first.bank) * (last - first) / overlay.length
        needed = max(sharpest * _PROBES, curve * share / FACET, twist / FACET)
        if needed > limits.STATIONS:
            raise Refusal(TOO_LONG)
        count = max(1, ceil(needed - 1e-3))
        # A gentle S still needs a few facets, or it would be one crease at each end.
        metres.append(np.linspace(first, last, (max(count, 3) if needed > 0.1 else count) + 1)[1:])
    return _stations(leg, turtle, overlay, into, np.concatenate(metres))
