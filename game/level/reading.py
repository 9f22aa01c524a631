"""Reads one entry of a list of parts as the copies that it stands for, validating each."""

import re
from collections.abc import Hashable, Iterator
from hashlib import sha256
from typing import Any, NamedTuple

from game.level import limits
from game.level.census import TOO_DEEP, TOO_MANY
from game.level.expression import Scope
from game.level.fields import Spec
from game.level.frame import Frame
from game.level.kinds import MOTIONS, PARTS
from game.level.layout import Drive
from game.level.motions.motion import Motion
from game.level.placing import Placing
from game.level.problems import Place, Refusal
from game.level.recent import Recent
from game.level.repeat import Copy, Repeat
from game.level.shapes.shape import Shape
from game.level.source import Source
from game.level.space import Pose
from game.level.validation import keys_of, kind_of, validated, value_of, with_values

Reflection = tuple[bool, bool]  # east for west, and north for south

ORIGINAL: Reflection = (False, False)

_IMAGES: dict[str, list[Reflection]] = {
    "x": [(True, False)],
    "y": [(False, True)],
    "xy": [(True, False), (False, True), (True, True)],
}


class _Reading(NamedTuple):
    """What an entry says, with certain values. It is the same wherever the entry stands."""

    spec: Spec
    description: str  # of a shape
    placing: Placing
    motions: list[tuple[Motion, Place]]  # each place is from the part
    scope: Scope  # with its own values


Readings = Recent[list[_Reading]]  # each has one, or none if an "if" leaves the copy out


class Written(NamedTuple):
    """One copy of a part."""

    kind: str
    spec: Spec
    description: str
    placing: Placing
    motions: list[tuple[Motion, Place]]
    scope: Scope
    place: Place
    offset: Pose
    reflection: Reflection
    follows: bool  # with "after", it starts where the copy before it ended
    copies: int


class Unreadable(Exception):
    """A part has problems, which are already reported."""

    def __init__(self, scope: Scope | None = None) -> None:
        self.scope = scope  # in which the parts within it can still be checked


def counts_copies(value: Any, raw: dict[str, Any]) -> bool:
    """True of arithmetic that can differ between the copies of the part `raw`."""
    repeat, values = raw.get("repeat"), raw.get("let")
    index = repeat.get("as", "i") if isinstance(repeat, dict) else "i"
    own = [index, "j", "t", *(values if isinstance(values, dict) else ())]
    return isinstance(value, str) and any(word in own for word in re.findall(r"\w+", value))


class Reader:
    def __init__(self, source: Source, readings: Readings) -> None:
        self._source, self._readings = source, readings
        self._parts_met = 0
        self._text_met = 0
        self._spans_met = 0
        self._digests: dict[int, tuple[object, bytes]] = {}  # by id, which is held so as to last

    def copies(
        self, kind: str, raw: dict[str, Any], place: Place, scope: Scope, times: int
    ) -> Iterator[Written]:
        """`times` is how often the repeats around this part will have it read."""
        copies = self._repeat(raw.get("repeat"), (*place, "repeat"), scope, times)
        # Copies that are spread out all start from one join.
        in_turn = all(copy.offset == copies[0].offset for copy in copies[:2])
        # Mirror images come first, so that a name and `"after": true` mean the original.
        images = _IMAGES.get(str(raw.get("mirror")).strip().lower(), [])
        self._afford(raw, place, scope, len(copies) * (len(images) + 1), times)
        reports = self._source.reports
        for reflection in (*images, ORIGINAL):
            side = {"side": -1.0 if sum(reflection) == 1 else 1.0} if images else {}
            for number, copy in enumerate(copies):
                if self._source.reports > reports:
                    raise Unreadable  # every other copy would only say the same
                own = {**scope, **copy.values, **side}
                if (read := self._readings.get(key := self._key(raw, own))) is None:
                    read = list(self._read(kind, raw, place, own))
                    if self._source.reports == reports:
                        self._readings.keep(key, read)
                follows = in_turn and number > 0
                for each in read:
                    yield Written(kind, *each, place, copy.offset, reflection, follows, len(copies))

    def _key(self, raw: dict[str, Any], scope: Scope) -> Hashable:
        """All that a reading depends on."""
        values = [self._digest(each) if type(each) is tuple else each for each in scope.values()]
        return self._digest(raw), *scope, *values

    def _digest(self, value: object) -> bytes:
        """An entry or a list may be very long, and be met again in every copy of a repeat."""
        if id(value) not in self._digests:
            self._digests[id(value)] = value, sha256(repr(value).encode()).digest()
        return self._digests[id(value)][1]

    def _afford(
        self, raw: dict[str, Any], place: Place, scope: Scope, copies: int, times: int
    ) -> None:
        text = len(scope) + len(repr([v for key, v in raw.items() if key not in ("parts", "cut")]))
        self._parts_met += copies
        self._text_met += copies * text
        if max(self._parts_met, copies * times) > limits.PARTS:
            self._source.stop(place, TOO_MANY)
        if max(self._text_met, copies * times * text) > limits.TEXT:
            self._source.stop(
                place, f"the level expands past the limit of {limits.TEXT:,} characters"
            )

    def _repeat(self, raw: Any, place: Place, scope: Scope, times: int) -> list[Copy]:
        if raw is None:
            return [Copy({})]
        written = raw if isinstance(raw, dict) else {"count": raw}
        repeat = validated(Repeat, written, scope, self._source, place)
        if repeat is None:
            raise Unreadable
        if times * repeat.shape[0] * repeat.shape[1] > limits.PARTS:
            self._source.stop(place, TOO_MANY)
        return list(repeat.copies())

    def _read(
        self, kind: str, raw: dict[str, Any], place: Place, scope: Scope
    ) -> Iterator[_Reading]:
        if "let" in raw:
            scope = with_values(raw["let"], scope, self._source, (*place, "let"))
        if "if" in raw and not value_of(raw["if"], scope, self._source, (*place, "if")):
            return
        common = keys_of(Placing)
        shared = {name: value for name, value in raw.items() if name in common}
        own = {name: value for name, value in raw.items() if name not in common and name != "type"}
        placing = validated(Placing, shared, scope, self._source, place)
        spec = validated(PARTS[kind], own, scope, self._source, place, common)
        found = self._motions(raw.get("motion"), (*place, "motion"), scope)
        motions = [(motion, where[len(place) :]) for motion, where in found]
        if placing is None or spec is None:
            raise Unreadable(scope)
        description = spec.described() if isinstance(spec, Shape) else ""
        yield _Reading(spec, description, placing, motions, scope)

    def _motions(self, raw: Any, place: Place, scope: Scope) -> Iterator[tuple[Motion, Place]]:
        listed = isinstance(raw, list)
        if listed and len(raw) > limits.PART_DEPTH:
            self._source.stop(place, TOO_DEEP)
        for index, written in enumerate(raw if listed else [] if raw is None else [raw]):
            where = (*place, index) if listed else place
            if kind := kind_of(MOTIONS, written, self._source, where):
                own = {name: value for name, value in written.items() if name != "type"}
                if motion := validated(MOTIONS[kind], own, scope, self._source, where):
                    yield motion, where

    def drives(self, written: Written, frame: Frame) -> Iterator[Drive]:
        for motion, within in written.motions:
            place = written.place + within
            try:
                movement = motion.movement(frame)
                self._spans_met += movement.spans
                if self._spans_met > limits.SPANS:
                    self._source.stop(
                        place, f"motions are over the limit of {limits.SPANS:,} spans"
                    )
                yield Drive(motion, movement, motion.head_start(movement.period))
            except Refusal as refusal:
                self._source.report(place + refusal.within, str(refusal))
