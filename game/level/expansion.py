"""Walks a level's parts, validating each copy of each, and lays them out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from game.level import joining, limits
from game.level.built import Surface
from game.level.census import TOO_DEEP, TOO_MANY
from game.level.expression import Scope
from game.level.fields import Spec
from game.level.folder import Folder
from game.level.frame import Frame
from game.level.groups import Use
from game.level.joining import Anchor
from game.level.kinds import ELEMENTS, MOTIONS, PARTS
from game.level.layout import Carrier, Drive, Layout, Placed
from game.level.pieces import Pieces
from game.level.placing import PREVIOUS, Placing
from game.level.problems import Place, Refusal, unknown
from game.level.repeat import Copy, Repeat
from game.level.shapes.meshing import TOO_FINE
from game.level.shapes.shape import Shape, Solid
from game.level.source import Source
from game.level.space import ZERO, Pose
from game.level.validation import keys_of, kind_of, validated, value_of, with_values

_REFLECTIONS = {"x": [(1, 0)], "y": [(0, 1)], "xy": [(1, 0), (0, 1), (1, 1)]}


@dataclass(frozen=True)
class Setting:
    """What a list of parts inherits from the part that holds it."""

    scope: Scope
    output: list[Placed]
    frame: Frame = Frame()  # noqa: RUF009 (immutable)
    holder: Placed | None = None
    carrier: Carrier | None = None
    surface: Surface = "normal"
    trim: bool | None = None
    waived: frozenset[str] = frozenset()
    cutters: tuple[list[Placed], ...] = ()
    cutting: bool = False
    depth: int = 0
    copies: int = 1  # how many times the repeats around it will expand it


class _Written(NamedTuple):
    """One copy of a part, validated."""

    kind: str
    spec: Spec
    placing: Placing
    place: Place
    scope: Scope
    offset: Pose
    reflection: tuple[int, int]


class _Skipped(Exception):
    """A part hangs on another that failed, and whose problem is already reported."""


class Expansion:
    def __init__(self, source: Source, pieces: Pieces, folder: Folder) -> None:
        self.layout = Layout()
        self._source = source
        self._pieces = pieces
        self._folder = folder
        self._shapes: dict[str, tuple[Shape, tuple[Solid, ...]]] = {}
        self._parts_met = 0
        self._triangles = 0

    def expand(self, parts: list[Any], place: Place, setting: Setting) -> Placed | None:
        """Lays out a list of parts, and returns the last floor among them."""
        if parts and setting.depth > limits.PART_DEPTH:
            self._source.stop(place, TOO_DEEP)
        previous: Placed | None = None
        for index, raw in enumerate(parts):
            previous = self._expand_part(raw, (*place, index), setting, previous)
        return previous

    def _expand_part(
        self, raw: Any, place: Place, setting: Setting, previous: Placed | None
    ) -> Placed | None:
        kind = kind_of(PARTS, raw, self._source, place)
        if kind is None:
            self._note_failure(raw, kind)
            return previous
        copies = self._copies(raw, place, setting)
        if len(copies) > 1:
            setting = replace(setting, copies=setting.copies * len(copies))
        mirror = str(raw.get("mirror")).strip().lower()
        # Mirror images come first, so that a name and `"after": true` mean the original.
        reflections = [*_REFLECTIONS.get(mirror, ()), (0, 0)]
        chains = dict.fromkeys(reflections, previous)
        for reflection, (number, copy) in product(reflections, enumerate(copies)):
            self._count_part(place)
            scope = {**setting.scope, **copy.values} if copy.values else setting.scope
            if len(reflections) > 1:
                scope = {**scope, "side": -1.0 if sum(reflection) == 1 else 1.0}
            if "let" in raw:
                scope = with_values(raw["let"], scope, self._source, (*place, "let"))
            if "if" in raw and not value_of(raw["if"], scope, self._source, (*place, "if")):
                continue
            written = self._validate(kind, raw, place, scope, copy.offset, reflection)
            try:
                if written is None:
                    raise _Skipped
                # Copies that are spread out all start from one join. Others follow each other.
                chained = number > 0 and all(c.offset == copies[0].offset for c in copies[:2])
                part = self._place(
                    written, setting, chains[reflection] if chained else previous, chained
                )
            except (Refusal, _Skipped) as failure:
                if isinstance(failure, Refusal):
                    self._source.report(place + failure.within, str(failure))
                self._note_failure(raw, kind)
                if written is None and isinstance(raw.get("parts"), list):
                    inner = replace(setting, scope=scope, depth=setting.depth + 1)
                    self.expand(raw["parts"], (*place, "parts"), inner)
                break
            if part.is_floor and written.placing.on is None:
                chains[reflection] = part
        return chains[0, 0]

    def _count_part(self, place: Place) -> None:
        self._parts_met += 1
        if self._parts_met > limits.PARTS:
            self._source.stop(place, TOO_MANY)

    def _note_failure(self, raw: Any, kind: str | None) -> None:
        self.layout.failed_kinds.add(kind)
        if isinstance(raw, dict) and isinstance(raw.get("name"), str):
            self.layout.failed_names.add(raw["name"].strip().lower())

    def _copies(self, raw: dict[str, Any], place: Place, setting: Setting) -> list[Copy]:
        if raw.get("repeat") is None:
            return [Copy({})]
        written = raw["repeat"] if isinstance(raw["repeat"], dict) else {"count": raw["repeat"]}
        repeat = validated(Repeat, written, setting.scope, self._source, (*place, "repeat"))
        if repeat is None:
            self._note_failure(raw, None)
            return []
        if setting.copies * repeat.shape[0] * repeat.shape[1] > limits.PARTS:
            self._source.stop((*place, "repeat"), TOO_MANY)
        return list(repeat.copies())

    def _validate(
        self,
        kind: str,
        raw: dict[str, Any],
        place: Place,
        scope: Scope,
        offset: Pose,
        reflection: tuple[int, int],
    ) -> _Written | None:
        common = keys_of(Placing)
        shared = {name: value for name, value in raw.items() if name in common}
        own = {name: value for name, value in raw.items() if name not in common and name != "type"}
        placing = validated(Placing, shared, scope, self._source, place)
        spec = validated(PARTS[kind], own, scope, self._source, place, common)
        if placing is None or spec is None:
            for _ in self._drives(raw.get("motion"), place, scope, Frame()):
                pass
            return None
        return _Written(kind, spec, placing, place, scope, offset, reflection)

    def _place(
        self, written: _Written, setting: Setting, previous: Placed | None, chained: bool
    ) -> Placed:
        kind, spec, placing, place, scope, offset, reflection = written
        if setting.cutting and (kind in ELEMENTS or placing.motion):
            raise Refusal("only shapes that do not move can be cut out")
        solids: tuple[Solid, ...] = ()
        if isinstance(spec, Shape):
            spec, solids = self._mesh(spec, place)
        anchor, carrier = self._anchor(placing, setting, previous, chained)
        if any(reflection) and not (chained and placing.after is not None):
            anchor = anchor._replace(frame=anchor.frame.mirrored(*map(bool, reflection)))
        frame, motion_frame = joining.frames(anchor.frame, offset, placing, spec)
        drives = tuple(self._drives(placing.motion, place, scope, motion_frame))
        if drives or placing.name or placing.hidden or placing.paused:
            carrier = Carrier(
                carrier, motion_frame, placing.name, drives, placing.hidden, placing.paused
            )
            self.layout.carriers.append(carrier)
            if len(carrier.lineage()) > 2 * limits.PART_DEPTH:
                self._source.stop(place, TOO_DEEP)
        trim = setting.trim if placing.trim is None else placing.trim
        cutters: list[Placed] = []
        part = Placed(
            kind,
            spec,
            place,
            frame,
            carrier,
            placing.name,
            placing.surface or setting.surface,
            isinstance(spec, Shape) and spec.stands if trim is None else trim,
            setting.waived.union(placing.waive),
            solids,
            (*setting.cutters, cutters) if placing.cut else setting.cutters,
            moves=bool(drives),
        )
        setting.output.append(part)
        # A section is often named after the part that it is on, and must not hide it.
        if placing.name and not (kind == "section" and placing.name in self.layout.named):
            self.layout.named[placing.name] = part
        squarely = (
            not (placing.heading or placing.pitch or placing.roll) and offset.position == ZERO
        )
        if squarely:
            joining.fill_wedges(anchor, part)
        if placing.cut or placing.parts or kind == "piece" or solids:
            self._expand_within(part, written, setting, trim, cutters)
        return part

    def _expand_within(
        self,
        part: Placed,
        written: _Written,
        outer: Setting,
        trim: bool | None,
        cutters: list[Placed],
    ) -> None:
        spec, placing, place = part.spec, written.placing, part.place
        inner = Setting(
            written.scope,
            outer.output,
            part.frame,
            part,
            part.carrier,
            part.surface,
            trim,
            part.waived,
            part.cutters,
            outer.cutting,
            outer.depth + 1,
            outer.copies,
        )
        if placing.cut:
            cutting = replace(inner, output=cutters, cutters=(), cutting=True)
            self.expand(placing.cut, (*place, "cut"), cutting)
        if isinstance(spec, Use):
            call = self._pieces.call(spec, written.scope, place)
            if call is None:
                raise _Skipped
            part.last_floor = self.expand(call.parts, call.place, replace(inner, scope=call.scope))
        for rider in spec.riders() if isinstance(spec, Shape) else ():
            scope, frame = {**inner.scope, **rider.values}, part.frame.within(rider.pose)
            self.expand(rider.parts, place + rider.place, replace(inner, scope=scope, frame=frame))
        last = self.expand(placing.parts, (*place, "parts"), inner)
        if part.kind == "group":
            part.last_floor = last

    def _mesh(self, shape: Shape, place: Place) -> tuple[Shape, tuple[Solid, ...]]:
        """Equal shapes share one mesh."""
        description = shape.described()
        if description not in self._shapes:
            self._shapes[description] = shape, tuple(shape.solids(self._folder))
        twin, solids = self._shapes[description]
        shape = twin if twin == shape else shape
        self._triangles += sum(len(solid.triangles) for solid in solids)
        if self._triangles > limits.TRIANGLES:
            self._source.stop(place, TOO_FINE)
        return shape, solids

    def _anchor(
        self, placing: Placing, setting: Setting, previous: Placed | None, chained: bool
    ) -> tuple[Anchor, Carrier | None]:
        if placing.after is not None and placing.on is not None:
            raise Refusal('give "after" or "on", not both', "on")
        if placing.exit is not None and placing.after is None:
            raise Refusal('"exit" needs "after", to say which part is left', "exit")
        if placing.after is not None:
            before = previous if chained else self._find(placing.after, "after", previous)
            if before is None and setting.holder and setting.holder.solids:
                before = setting.holder
            if before is None:
                return Anchor(setting.frame), setting.carrier
            if chained:
                placing = placing.model_copy(update={"exit": None, "along": None})
            return joining.anchor_after(before, placing), setting.carrier
        if placing.on is not None:
            host = self._find(placing.on, "on", previous)
            if host is None:
                raise (
                    _Skipped
                    if self.layout.failed_kinds
                    else Refusal("no floor comes before it", "on")
                )
            if placing.on == PREVIOUS:
                host = host.end
            return joining.anchor_on(host, placing.along), host.carrier
        if placing.along is None:
            return Anchor(setting.frame), setting.carrier
        if setting.holder is None:
            raise Refusal('"along" needs "on" to say which track', "along")
        return joining.anchor_on(setting.holder, placing.along), setting.carrier

    def _find(self, name: str, key: str, previous: Placed | None) -> Placed | None:
        if name == PREVIOUS:
            return previous
        if name in self.layout.named:
            return self.layout.named[name]
        if name in self.layout.failed_names:
            raise _Skipped
        raise Refusal(unknown("earlier part", name, self.layout.named), key)

    def _drives(self, raw: Any, place: Place, scope: Scope, frame: Frame) -> Iterator[Drive]:
        motions = raw if isinstance(raw, list | tuple) else [] if raw is None else [raw]
        if len(motions) > limits.PART_DEPTH:
            self._source.stop((*place, "motion"), TOO_DEEP)
        for index, written in enumerate(motions):
            where = (*place, "motion", index) if len(motions) > 1 else (*place, "motion")
            kind = kind_of(MOTIONS, written, self._source, where)
            own = {name: value for name, value in written.items() if name != "type"} if kind else {}
            motion = validated(MOTIONS[kind], own, scope, self._source, where) if kind else None
            try:
                if motion:
                    movement = motion.movement(frame)
                    yield Drive(motion, movement, motion.head_start(movement.period))
            except Refusal as refusal:
                self._source.report(where + refusal.within, str(refusal))
