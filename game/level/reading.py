"""Reads one entry of a list of parts as the copies that it stands for, validating each."""

import re
from collections.abc import Iterator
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
from game.level.repeat import Copy, Repeat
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


class Written(NamedTuple):
    """One copy of a part."""

    kind: str
    spec: Spec
    placing: Placing
    motions: list[tuple[Motion, Place]]
    place: Place
    scope: Scope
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
    def __init__(self, source: Source) -> None:
        self._source = source
        self._parts_met = 0
        self._text_met = 0
        self._spans_met = 0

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
                if "let" in raw:
                    own = dict(with_values(raw["let"], own, self._source, (*place, "let")))
                if value_of(raw["if"], own, self._source, (*place, "if")) if "if" in raw else True:
                    read = self._validated(kind, raw, place, own)
                    follows = in_turn and number > 0
                    yield Written(
                        kind, *read, place, own, copy.offset, reflection, follows, len(copies)
                    )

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

    def _validated(
        self, kind: str, raw: dict[str, Any], place: Place, scope: Scope
    ) -> tuple[Spec, Placing, list[tuple[Motion, Place]]]:
        common = keys_of(Placing)
        shared = {name: value for name, value in raw.items() if name in common}
        own = {name: value for name, value in raw.items() if name not in common and name != "type"}
        placing = validated(Placing, shared, scope, self._source, place)
        spec = validated(PARTS[kind], own, scope, self._source, place, common)
        motions = list(self._motions(raw.get("motion"), (*place, "motion"), scope))
        if placing is None or spec is None:
            raise Unreadable(scope)
        return spec, placing, motions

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
        for motion, place in written.motions:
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
