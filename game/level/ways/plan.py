"""Reduces both ways of writing a way to the same thing: stretches of straights and arcs."""

from dataclasses import dataclass
from itertools import pairwise
from math import atan2, cos, degrees, hypot, radians, sin, tan
from typing import NamedTuple

from game.level.fields import SMALLEST
from game.level.problems import Place, Refusal
from game.level.space import ZERO, Vec3, lerp
from game.level.ways.written import Change, Step, Waypoint, WrittenWay

SHARPEST = 160.0  # degrees at a sharp corner, past which its point would be absurdly long

_STRAIGHT_ON = 1e-6  # degrees


class Leg(NamedTuple):
    length: float  # along the line, before any rise or shift
    turn: float = 0.0  # degrees right
    loop: float = 0.0  # degrees up
    sharp: bool = False  # all of the turn is at its middle


@dataclass
class Stretch:
    legs: list[Leg]
    change: Change
    place: Place
    rise: float = 0.0
    shift: float = 0.0
    gap: bool = False

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)


class Plan(NamedTuple):
    start: Vec3
    heading: float
    first: Change | None  # what the first point sets
    stretches: list[Stretch]


def plan(way: WrittenWay) -> Plan:
    if way.steps:
        return Plan(
            ZERO, 0.0, None, [_stretch(step, ("steps", i)) for i, step in enumerate(way.steps)]
        )
    stops: list[tuple[Waypoint, Place]] = [(p, ("points", i)) for i, p in enumerate(way.points)]
    if way.closed and way.points[0].at == way.points[-1].at:
        stops.pop()
    if way.closed and way.smooth:
        stops.append(stops[0])
    elif way.closed:
        middle = Waypoint.model_construct(at=lerp(stops[-1][0].at, stops[0][0].at, 0.5))
        stops = [(middle, stops[0][1]), *stops, (middle, stops[0][1])]
    chords = []
    for (before, _), (point, place) in pairwise(stops):
        east, north = point.at[0] - before.at[0], point.at[1] - before.at[1]
        if hypot(east, north) < 10 * SMALLEST:
            raise Refusal("is at, or straight above, the point before it", *place)
        chords.append((hypot(east, north), degrees(atan2(east, north))))
    heading, legs = (
        _smooth(chords, way.closed) if way.smooth else _cornered(chords, stops, way.round)
    )
    stretches = []
    for ((before, _), (point, place)), own in zip(pairwise(stops), legs, strict=True):
        corner = [own.pop()] if own[-1].sharp else []
        stretches.append(Stretch(own, point, place, point.at[2] - before.at[2], gap=point.gap))
        if corner:
            stretches.append(Stretch(corner, Change.model_construct(), place))
    return Plan(stops[0][0].at, heading, stops[0][0], stretches)


def _stretch(step: Step, place: Place) -> Stretch:
    turn, loop = step.turn or 0.0, step.loop or 0.0
    length = step.straight or step.gap or radians(abs(turn + loop)) * (step.radius or 0.0)
    leg = Leg(length, turn, loop, sharp=not length)
    return Stretch([leg], step, place, step.rise, step.shift, step.gap is not None)


def _signed(angle: float) -> float:
    angle = (angle + 180) % 360 - 180
    return angle if abs(angle) > _STRAIGHT_ON else 0.0


def _cornered(
    chords: list[tuple[float, float]], stops: list[tuple[Waypoint, Place]], usual: float
) -> tuple[float, list[list[Leg]]]:
    """Half of each rounded corner goes to the stretch on either side of it."""
    turns = [0.0, *(_signed(b - a) for (_, a), (_, b) in pairwise(chords)), 0.0]
    radii = [usual if point.round is None else point.round for point, _ in stops]
    legs = []
    for index, (length, _) in enumerate(chords):
        ends = [(turns[end], radii[end]) for end in (index, index + 1)]
        rest = length - sum(radius * tan(radians(abs(turn)) / 2) for turn, radius in ends)
        if rest < -1e-6:
            raise Refusal(
                'is too near the point before it for so large a "round"', *stops[index + 1][1]
            )
        halves = [Leg(radians(abs(turn)) * radius / 2, turn / 2) for turn, radius in ends]
        own = [leg for leg in (halves[0], Leg(rest), halves[1]) if leg.length > 1e-6]
        if ends[1][0] and not ends[1][1]:
            own.append(Leg(0.0, ends[1][0], sharp=True))
        legs.append(own)
    return chords[0][1], legs


def _smooth(chords: list[tuple[float, float]], closed: bool) -> tuple[float, list[list[Leg]]]:
    """Each point is passed as the circle through it and its neighbours would, by pairs of arcs."""
    # How far off its chord each stretch is headed, as it leaves and as it arrives.
    leaving, arriving = [0.0] * len(chords), [0.0] * len(chords)
    for index in range(0 if closed else 1, len(chords)):
        (near, before), (far, after) = chords[index - 1], chords[index]
        turn = radians(_signed(after - before))
        arriving[index - 1] = atan2(near * sin(turn), far + near * cos(turn))
        leaving[index] = arriving[index - 1] - turn
    if not closed:
        leaving[0], arriving[-1] = -arriving[0], -leaving[-1]
    legs = []
    for (length, _), out, back in zip(chords, leaving, arriving, strict=True):
        joint, chord = -(out + back) / 2, length / 2 / cos((back - out) / 4)
        legs.append([_arc(chord, joint - out), _arc(chord, back - joint)])
    return chords[0][1] + degrees(leaving[0]), legs


def _arc(chord: float, turn: float) -> Leg:
    if abs(degrees(turn)) < _STRAIGHT_ON:
        return Leg(chord)
    return Leg(chord * (turn / 2) / sin(turn / 2), degrees(turn))


def make_room_for_corner(stretches: list[Stretch], index: int, half_width: float) -> None:
    """A sharp corner is a level patch, which takes its length from the straights beside it."""
    corner = stretches[index]
    turn = corner.legs[0].turn
    if abs(turn) > SHARPEST:
        raise Refusal(f"a sharp corner can be {SHARPEST:g} degrees at most", *corner.place)
    reach = half_width * tan(radians(abs(turn)) / 2) + SMALLEST
    corner.legs[0] = Leg(2 * reach, turn, sharp=True)
    for beside, end in ((index - 1, -1), (index + 1, 0)):
        leg = stretches[beside].legs[end] if 0 <= beside < len(stretches) else Leg(0.0)
        if leg.turn or leg.loop or leg.length < reach + SMALLEST:
            raise Refusal(
                f"this sharp corner needs {reach:.2f} m of straight to itself on each side",
                *corner.place,
            )
        stretches[beside].legs[end] = Leg(leg.length - reach)
