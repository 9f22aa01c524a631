"""Walks a level's parts, with their pieces and repeats, and lays them out."""

from typing import Any, NamedTuple

from game.level import joining, limits
from game.level.built import Surface
from game.level.census import TOO_DEEP
from game.level.crumbling import Crumble
from game.level.expression import Scope
from game.level.folder import Folder
from game.level.frame import Frame
from game.level.groups import Use
from game.level.joining import Anchor
from game.level.kinds import ELEMENTS, GROUPS, PARTS
from game.level.layout import Carrier, Layout, Placed
from game.level.pieces import Pieces
from game.level.placing import PREVIOUS
from game.level.problems import Place, Refusal, unknown
from game.level.reading import (
    ORIGINAL,
    Reader,
    Readings,
    Reflection,
    Unreadable,
    Written,
    counts_copies,
)
from game.level.recent import Recent
from game.level.shapes.mesh import Mesh
from game.level.shapes.meshing import TOO_FINE
from game.level.shapes.shape import Shape, Solid
from game.level.shapes.track import Swept
from game.level.source import Source
from game.level.validation import kind_of

Shapes = Recent[tuple[Shape, tuple[Solid, ...]]]


class Setting(NamedTuple):
    """What a list of parts inherits from the part that holds it."""

    scope: Scope
    output: list[Placed]
    origin: Anchor = Anchor(Frame())
    holder: Placed | None = None
    carrier: Carrier | None = None
    surface: Surface = "normal"
    trim: bool | None = None
    waived: frozenset[str] = frozenset()
    cutters: tuple[list[Placed], ...] = ()
    cutting: bool = False
    depth: int = 0
    times: int = 1  # that the repeats around it will expand it


class Expansion:
    def __init__(
        self, source: Source, pieces: Pieces, folder: Folder, shapes: Shapes, readings: Readings
    ) -> None:
        self.layout = Layout()
        self._source = source
        self._reader = Reader(source, readings)
        self._pieces = pieces
        self._folder = folder
        self._shapes, self._meshes = shapes, Shapes()
        self._triangles = 0

    def expand(self, parts: list[Any], place: Place, setting: Setting) -> Placed | None:
        """Lays out a list of parts, and returns the last floor among them."""
        if parts and setting.depth > limits.PART_DEPTH:
            self._source.stop(place, TOO_DEEP)
        previous: Placed | None = None
        for index, raw in enumerate(parts):
            where = (*place, index)
            kind = kind_of(PARTS, raw, self._source, where)
            try:
                if kind is None:
                    raise Unreadable
                previous = self._place_copies(kind, raw, where, setting, previous)
            except Refusal as refusal:
                self._source.report(where + refusal.within, str(refusal))
                self.layout.note_failure(raw, PARTS)
            except Unreadable as failure:
                self.layout.note_failure(raw, PARTS)
                if failure.scope is not None and isinstance(raw.get("parts"), list):
                    inner = setting._replace(
                        scope=failure.scope, holder=None, depth=setting.depth + 1
                    )
                    self.expand(raw["parts"], (*where, "parts"), inner)
        return previous

    def _place_copies(
        self,
        kind: str,
        raw: dict[str, Any],
        place: Place,
        setting: Setting,
        previous: Placed | None,
    ) -> Placed | None:
        latest: dict[Reflection, Placed] = {}
        # A fixed way out of the part before is for the first copy alone.
        each_its_own = any(counts_copies(raw.get(key), raw) for key in ("exit", "along"))
        for written in self._reader.copies(kind, raw, place, setting.scope, setting.times):
            before = latest.get(written.reflection)
            after = written.placing.after
            if before and written.follows and (after == PREVIOUS or (after and not each_its_own)):
                onward = written.placing
                if not each_its_own:
                    onward = onward.model_copy(update={"exit": None, "along": None})
                anchor, carrier = joining.anchor_after(before, onward), setting.carrier
            else:
                anchor, carrier = self._anchor(written, setting, previous)
                if written.reflection != ORIGINAL:
                    anchor = anchor._replace(frame=anchor.frame.mirrored(*written.reflection))
            latest[written.reflection] = self._place(written, setting, anchor, carrier)
        last = latest.get(ORIGINAL)
        return last if last and last.is_floor and raw.get("on") in (None, False) else previous

    def _anchor(
        self, written: Written, setting: Setting, previous: Placed | None
    ) -> tuple[Anchor, Carrier | None]:
        """What a part is measured from, and what carries it."""
        placing, holder = written.placing, setting.holder
        if placing.after is not None:
            before = previous if placing.after == PREVIOUS else self._named(placing.after, "after")
            before = before or (holder if holder and holder.solids else None)
            return joining.anchor_after(
                before, placing
            ) if before else setting.origin, setting.carrier
        if placing.on is not None:
            host = (
                previous and previous.end
                if placing.on == PREVIOUS
                else self._named(placing.on, "on")
            )
            if host is None:
                raise self._unless_failed(Refusal("no floor comes before it", "on"))
            return joining.anchor_on(host, placing.along), host.carrier
        if placing.along is None:
            return Anchor(setting.origin.frame), setting.carrier
        if holder is None:
            raise self._unless_failed(Refusal('"along" needs "on", to say which track', "along"))
        return joining.anchor_on(holder, placing.along), setting.carrier

    def _unless_failed(self, refusal: Refusal) -> Exception:
        return Unreadable() if self.layout.failed_kinds else refusal

    def _named(self, name: str, key: str) -> Placed:
        if name in self.layout.named:
            return self.layout.named[name]
        if self.layout.may_lack(name):
            raise Unreadable
        raise Refusal(unknown("earlier part", name, self.layout.named), key)

    def _place(
        self, written: Written, setting: Setting, anchor: Anchor, carrier: Carrier | None
    ) -> Placed:
        kind, spec, placing, place = written.kind, written.spec, written.placing, written.place
        if setting.cutting and (kind in ELEMENTS or written.motions or placing.crumbles):
            raise Refusal("only shapes that do not move can be cut out")
        solids: tuple[Solid, ...] = ()
        if isinstance(spec, Shape):
            spec, solids = self._mesh(spec, written)
        frame, motion_frame = joining.frames(anchor.frame, written.offset, placing, spec)
        drives = tuple(self._reader.drives(written, motion_frame))
        # A section is often named after the part that it is on, and must not stand in for it.
        name = None if kind == "section" and placing.name in self.layout.named else placing.name
        crumble = Crumble.of(spec, placing.crumbles) if placing.crumbles else None
        if drives or name or placing.hidden or placing.paused or crumble:
            carrier = Carrier(carrier, motion_frame, name, drives, placing.hidden, placing.paused)
            self.layout.carriers.append(carrier)
            if len(carrier.lineage()) > 2 * limits.PART_DEPTH:
                self._source.stop(place, TOO_DEEP)
        trim = setting.trim if placing.trim is None else placing.trim
        part = Placed(
            kind,
            spec,
            written.description,
            place,
            frame,
            carrier,
            placing.name,
            placing.surface or setting.surface,
            isinstance(spec, Shape) and spec.stands if trim is None else trim,
            setting.waived.union(placing.waive),
            solids,
            (*setting.cutters, []) if placing.cut else setting.cutters,
            crumble,
        )
        setting.output.append(part)
        if name:
            self.layout.named[name] = part
        join = anchor if joining.is_square(placing, written.offset) else Anchor(frame)
        joining.fill_wedges(join, part)
        inner = Setting(
            written.scope,
            setting.output,
            join._replace(frame=frame) if kind in GROUPS else Anchor(frame),
            part,
            carrier,
            part.surface,
            trim,
            part.waived,
            part.cutters,
            setting.cutting,
            setting.depth + 1,
            setting.times * written.copies,
        )
        self._expand_within(part, written, inner)
        return part

    def _expand_within(self, part: Placed, written: Written, inner: Setting) -> None:
        spec, placing, place = part.spec, written.placing, part.place
        if placing.cut:
            cutting = inner._replace(output=part.cutters[-1], cutters=(), cutting=True)
            self.expand(placing.cut, (*place, "cut"), cutting)
        if isinstance(spec, Use):
            call = self._pieces.call(spec, written.scope, place)
            if call is None:
                raise Unreadable
            part.last_floor = self.expand(call.parts, call.place, inner._replace(scope=call.scope))
        for rider in spec.riders() if isinstance(spec, Shape) else ():
            scope, origin = {**inner.scope, **rider.values}, Anchor(part.frame.within(rider.pose))
            self.expand(
                rider.parts, place + rider.place, inner._replace(scope=scope, origin=origin)
            )
        last = self.expand(placing.parts, (*place, "parts"), inner)
        if part.kind == "group":
            part.last_floor = last

    def _mesh(self, shape: Shape, written: Written) -> tuple[Shape, tuple[Solid, ...]]:
        """Equal shapes share one mesh."""
        description = written.description
        # A mesh's file may have changed since the last load.
        made = self._meshes if isinstance(shape, Mesh) else self._shapes
        twin, solids = made.get(description) or made.keep(
            description, (shape, tuple(shape.solids(self._folder)))
        )
        self._triangles += sum(len(solid.triangles) for solid in solids)
        self._triangles += len(twin.way.stations.distance) if isinstance(twin, Swept) else 0
        if self._triangles > limits.TRIANGLES:
            self._source.stop(written.place, TOO_FINE)
        return twin if twin is shape or twin == shape else shape, solids
