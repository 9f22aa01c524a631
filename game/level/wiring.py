"""Connects triggers to the parts that they name, and gives each mover its rig."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.level import limits
from game.level.crumbling import Crumble
from game.level.elements.orders import Move, Orders
from game.level.fingerprint import spell_frame
from game.level.layout import Carrier, Layout, Placed
from game.level.problems import quoted, unknown
from game.level.rigs import Stage, StagedRig, Toggle, UntilGone, driven, moved
from game.level.source import Source
from game.level.space import Vec3


@dataclass
class _Orders:
    """What switches, by their index among the elements, do to the parts of one name."""

    running: dict[int, bool] = field(default_factory=dict)
    showing: dict[int, bool] = field(default_factory=dict)
    moves: list[tuple[int, Move]] = field(default_factory=list)


def _toggle(switches: dict[int, bool], off_at_first: bool | None) -> Toggle:
    if off_at_first is None:
        off_at_first = bool(switches) and all(switches.values())
    return Toggle(not off_at_first, switches)


class Wiring:
    def __init__(self, layout: Layout, elements: Sequence[Placed], source: Source) -> None:
        self.rigs = [StagedRig.of()]
        self.descriptions: list[str] = []  # of the rigs, for the level's hash
        self.affects: defaultdict[int, set[int]] = defaultdict(set)
        self.acts_for: defaultdict[int, float] = defaultdict(float)
        self._rig_of: dict[Carrier | None, int] = {None: 0}
        self._acting: list[set[int]] = [set()]  # the switches that act on each rig
        self._orders: defaultdict[str | None, _Orders] = defaultdict(_Orders)
        self._names = {carrier.name for carrier in layout.carriers if carrier.name}
        self._moving = {
            outer.name
            for carrier in layout.carriers
            if carrier.drives
            for outer in carrier.lineage()
        }
        self._layout, self._source = layout, source
        self._wires = 0
        self._crumbling: dict[Carrier | None, tuple[int, Crumble, Vec3]] = {}
        for index, part in enumerate(elements):
            if isinstance(part.spec, Orders):
                self._take_orders(index, part, part.spec)
            elif part.crumble:
                self._crumbling[part.carrier] = index, part.crumble, part.frame.pose.position
        for carrier in layout.carriers:
            self._rig_of[carrier] = self._make_rig(carrier)

    def rig_of(self, carrier: Carrier | None) -> int:
        return self._rig_of[carrier]

    def _take_orders(self, index: int, part: Placed, switch: Orders) -> None:
        for verb in ("start", "stop", "show", "hide"):
            for name in getattr(switch, verb):
                orders = self._orders_for(name, part, verb)
                toggle = orders.showing if verb in ("show", "hide") else orders.running
                toggle[index] = verb in ("start", "show")
                idle = toggle is orders.running and name in self._names - self._moving
                if idle and not self._source.problems:
                    self._source.report(
                        (*part.place, verb), f"{quoted(name)} has no motion to {verb}"
                    )
        for move in switch.move:
            for name in move.part:
                self._orders_for(name, part, "move").moves.append((index, move))
            self._lasts(index, move.delay + move.seconds)

    def _orders_for(self, name: str, switch: Placed, verb: str) -> _Orders:
        if name not in self._names and not self._layout.may_lack(name):
            self._source.report((*switch.place, verb), unknown("part", name, self._names))
        return self._orders[name]

    def _lasts(self, switch: int, seconds: float) -> None:
        self.acts_for[switch] = max(self.acts_for[switch], seconds)

    def _make_rig(self, carrier: Carrier) -> int:
        parent = self._rig_of[carrier.parent]
        orders = self._orders[carrier.name]
        showing = _toggle(orders.showing, carrier.hidden)
        hides = bool(showing.switches) or not showing.at_first
        if not (carrier.drives or orders.moves or hides or carrier in self._crumbling):
            return parent
        switches: dict[int, bool] = {}
        paused = None
        for outer in carrier.lineage() if carrier.drives else ():
            switches |= self._orders[outer.name].running
            paused = paused if outer.paused is None else outer.paused
        running = _toggle(switches, paused)
        acting = {*self._acting[parent], *switches, *showing.switches, *dict(orders.moves)}
        self._wires += len(acting) + len(orders.moves)
        if self._wires > limits.WIRES:
            self._source.stop((), f"switches act on more than the limit of {limits.WIRES:,} parts")
        for drive in carrier.drives:
            for switch, starts in switches.items():
                if drive.movement.once or not starts:
                    self._lasts(switch, drive.motion.delay + drive.movement.period)
        stages = [moved(orders.moves, carrier.frame)] if orders.moves else []
        stages += [driven(drive, running) for drive in carrier.drives]
        outer_rig = self.rigs[parent]
        shown_while = outer_rig.showing + (showing,) * hides
        if carrier in self._crumbling:
            index, crumble, middle = self._crumbling[carrier]
            posing = crumble.posing(index, middle)
            stages.append(Stage(posing, crumble.sweep, triggers=frozenset({index}), waits=True))
            shown_while += (UntilGone(index),)
        self.rigs.append(StagedRig.of([*outer_rig.stages, *stages], shown_while))
        self._acting.append(acting)
        for switch in acting:
            self.affects[switch].add(len(self.rigs) - 1)
        moves = [(switch, move.model_dump(exclude={"part"})) for switch, move in orders.moves]
        motions = [drive.motion.described() for drive in carrier.drives]
        self.descriptions.append(
            repr(
                (parent, spell_frame(carrier.frame), motions, moves, tuple(running), tuple(showing))
            )
        )
        return len(self.rigs) - 1
