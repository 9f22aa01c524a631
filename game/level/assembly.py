"""Makes the parts, rigs, bodies and elements of a level from its layout."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from game.level import limits
from game.level.bodies import Member, Uniter
from game.level.built import Body, Element, Part, Start
from game.level.elements.element import Common, ElementSpec
from game.level.fingerprint import spell_element, spell_shape
from game.level.frame import Points
from game.level.layout import Carrier, Layout, Placed, start_at
from game.level.placing import Spot
from game.level.problems import Refusal, spell
from game.level.shapes.meshing import TOO_FINE
from game.level.shapes.shape import Solid
from game.level.shapes.track import Swept
from game.level.source import Source
from game.level.space import Bounds
from game.level.wiring import Wiring

TOO_FAR = f"it reaches beyond the limit of {limits.COORDINATE:g} m from the origin"


@dataclass(frozen=True)
class _Site:
    common: Common
    affects: tuple[int, ...]
    acts_for: float
    part: Placed
    layout: Layout

    @property
    def name(self) -> str | None:
        return self.part.name

    def locate(self, spot: Spot) -> Start:
        return self.layout.locate(spot, self.part.frame)


def _spine(part: Placed, solid: Solid | None) -> Points | None:
    if solid is None or solid.spine is None:
        return None
    return solid.spine * [(-1, 1, 1), (1, -1, -1)] if part.frame.flipped else solid.spine


def _end(part: Placed) -> Start | None:
    return (
        start_at(part.frame.within(part.exit(None).pose)) if isinstance(part.spec, Swept) else None
    )


class Assembly:
    def __init__(self, layout: Layout, source: Source) -> None:
        self.parts: list[Part] = []
        self.elements: list[Element] = []
        self._layout, self._source = layout, source
        self._members: defaultdict[int, list[Member]] = defaultdict(list)
        self._cuts: dict[int, str] = {}
        carriers = {
            (part, solid.name): Carrier(part.carrier, part.frame, solid.name)
            for part in layout.placed
            for solid in part.solids
            if solid.name
        }
        layout.carriers += carriers.values()
        elements = [(p, p.spec) for p in layout.placed if isinstance(p.spec, ElementSpec)]
        elements += [(part, part.crumble) for part in layout.placed if part.crumble]
        # Hints and sections go last, so that adding one changes no index in a stored replay.
        elements.sort(key=lambda element: not element[1].affects_play)
        self.wiring = Wiring(layout, [part for part, _ in elements], source)
        self.description = list(self.wiring.descriptions)
        for part in layout.placed:
            if part.solids:
                self._add_shape(part, carriers)
        for part, spec in elements:
            self._add_element(part, spec)

    def bodies(self, uniter: Uniter) -> tuple[Body, ...]:
        bodies, triangles = [], 0
        for rig, members in sorted(self._members.items()):
            try:
                union = uniter.unite(members)
            except Refusal as refusal:
                self._source.stop(("parts",), str(refusal))
            triangles += len(union.triangles)
            if triangles > limits.TRIANGLES:
                self._source.stop(("parts",), TOO_FINE)
            if len(union.triangles):
                swept = self.wiring.rigs[rig].swept(union.vertices)
                if self.wiring.rigs[rig].moves:
                    self._check_reach(swept, members[0].part)
                bodies.append(Body(rig, *union, swept))
        return tuple(bodies)

    def _check_reach(self, bounds: Bounds, part: Placed) -> None:
        if max(map(abs, bounds.low + bounds.high)) > limits.COORDINATE:
            self._source.report(part.place, TOO_FAR)

    def _add_part(self, part: Placed, rig: int, solid: Solid | None = None) -> int:
        self.parts.append(
            Part(
                part.kind,
                (solid and solid.name) or part.name,
                spell(part.place),
                self._source.line(part.place),
                part.frame.pose,
                rig,
                (solid and solid.surface) or part.surface,
                part.trim or bool(solid and solid.trim),
                part.waived,
                _spine(part, solid),
                _end(part),
                part.crumble is not None,
            )
        )
        return len(self.parts) - 1

    def _add_shape(self, part: Placed, carriers: dict[tuple[Placed, str], Carrier]) -> None:
        indices: dict[tuple[object, ...], int] = {}
        for solid in part.solids:
            rig = self.wiring.rig_of(carriers[part, solid.name] if solid.name else part.carrier)
            look = (rig, solid.trim, solid.surface)
            if look not in indices:
                indices[look] = self._add_part(part, rig, solid)
            self._members[rig].append(Member(indices[look], part, solid))
            if max(map(abs, part.frame.pose.position)) + solid.reach > limits.COORDINATE:
                self._source.report(part.place, TOO_FAR)
        rigs = [look[0] for look in indices]
        self.description.append(f"{spell_shape(part, self._cuts)} {part.surface} {rigs}")

    def _add_element(self, part: Placed, spec: ElementSpec) -> None:
        index, rig, pose = len(self.elements), self.wiring.rig_of(part.carrier), part.frame.pose
        swept = self.wiring.rigs[rig].swept(np.array([pose.position]))
        self._check_reach(swept, part)
        common = Common(part=self._add_part(part, rig), rig=rig, pose=pose, swept=swept)
        affects = tuple(sorted(self.wiring.affects[index]))
        try:
            element = spec.element(
                _Site(common, affects, self.wiring.acts_for[index], part, self._layout)
            )
        except Refusal as refusal:
            self._source.report(part.place, str(refusal))
            return
        self.elements.append(element)
        if spec.affects_play:
            self.description.append(spell_element(element))
