"""How far each place is from an objective, at each time, and which way to go from it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from game.level.built import Artifact, BombPad, Element, Goal, Switch
from tools.arrays import Floats, Ints, best_of_each, lengths, units
from tools.solve.atlas.atlas import Atlas
from tools.solve.atlas.links import ANY_LAYER, NO_LEAP, Leap, Links, joined, links_of
from tools.solve.atlas.track import LAYER
from tools.solve.want import Want

_GUESSES = 5  # gaps that the graph knows no way over, on one route
_LATE = 25.0  # cost of being still on the way when the atlas ends, where timing is unknown


class Move(NamedTuple):
    place: int
    layers: int
    leap: Leap | None


class Guide:
    """`values[layer, place]` is the cost of the rest of the way. The last layer ignores timing."""

    def __init__(
        self,
        atlas: Atlas,
        aims: Sequence[Element],
        want: Want,
        then: "Guide | None",
        trouble: Floats | None = None,
        failures: Counter[Leap] | None = None,
    ) -> None:
        """`then` guides what follows. The rest is what the search has learnt: where it is stuck."""
        self.atlas, self.aims = atlas, aims
        self.follow_through = (
            0.2 if isinstance(aims[0], Artifact | Switch | BombPad) else 2.0
        )  # m past the objective
        ground = atlas.ground
        trouble = np.zeros(ground.size) if trouble is None else trouble
        self._stay = LAYER * (1 + np.float32(want.caution) * atlas.danger) + trouble.astype(
            np.float32
        )
        for element in ground.level.elements:
            if element in aims or not ground.level.rigs[element.rig].shown(ground.fired):
                continue
            if isinstance(element, Goal):
                layers, places, _ = ground.around(element, element.width / 2 + 0.7)
                self._stay[layers, places] += 5
            elif isinstance(element, Switch) and element.affects:
                layers, places, _ = ground.around(element, element.radius + 0.6)
                self._stay[layers, places] += 0.3
        self._arrival = np.full(self._stay.shape, np.inf, dtype=np.float32)
        for aim in aims:
            self._mark_arrivals(aim, then)
        links = atlas.links
        failures = failures or Counter()
        dislike = [0.4 * failures[leap] + want.shyness * leap.is_jump for leap in atlas.leaps]
        risk = links.risk * want.caution + np.array([*dislike, 0])[links.leap]
        risk += 4 * (trouble[links.start] + trouble[links.end])
        self._links = links._replace(risk=risk + (links.layers - 1) * LAYER)
        self._late = 0.0 if ground.settles else _LATE
        self._leaps = list(atlas.leaps)
        self.untimed = self._untimed_values()
        self.values = self.untimed[None]
        self.move = cache(self._move)

    def _mark_arrivals(self, aim: Element, then: "Guide | None") -> None:
        for radius in (0.8, 1.5, 3.0, 6.0, 12.0):  # it may hang in the air, far from any floor
            layers, places, gaps = self.atlas.ground.around(aim, radius)
            if np.isfinite(self._stay[layers, places]).any():
                break
        after = then.values[np.minimum(layers, len(then.values) - 1), places] if then else 0
        weight = 3 if isinstance(aim, Artifact) else 1
        np.minimum.at(self._arrival, (layers, places), gaps * weight + after)

    def prepare(self, start: int) -> None:
        """Works out the timing, and guesses at any gap between `start` and the objective."""
        self._work_out_timing()
        if self.value(0, start) < np.inf:
            return
        for _ in range(_GUESSES):
            known = np.isfinite(self.untimed)
            if known[start] or not known.any():
                break
            self._links = joined([self._links, self._guesses()])
            self.untimed = self._untimed_values()
        self._work_out_timing()

    def _work_out_timing(self) -> None:
        links = self._links
        self._links = links = links.only(np.lexsort((links.start, links.layer)))
        self._keys = (links.layer - ANY_LAYER) * len(self.untimed) + links.start
        self.values = self._timed_values()

    def _untimed_values(self) -> Floats:
        atlas, links, size = self.atlas, self._links, self.atlas.ground.size
        lasting = atlas.ground.lasting
        links = links.only(np.flatnonzero((links.layer == ANY_LAYER) | (links.layer >= lasting)))
        free = np.isfinite(self._stay[lasting:])
        share = np.maximum(free.mean(axis=0), 1e-3)
        stay = np.where(free, self._stay[lasting:], 0).mean(axis=0) / share**2
        stay[~free.any(axis=0)] = np.inf
        hop_starts = np.broadcast_to(np.arange(size), atlas.neighbours.shape)
        hops = atlas.neighbours != hop_starts
        links = links.only(best_of_each(np.c_[links.start, links.end], -links.risk))
        arrival = self._arrival[lasting:].min(axis=0)
        goals = np.flatnonzero(np.isfinite(arrival))
        start = np.r_[hop_starts[hops], links.start, goals]
        end = np.r_[atlas.neighbours[hops], links.end, np.full(len(goals), size)]
        waits = (links.layer != ANY_LAYER) * (not atlas.ground.settles)
        cost = np.r_[atlas.hop_costs[hops], links.risk + waits, arrival[goals]] + stay[start]
        real = np.isfinite(cost)
        graph = coo_array((cost[real], (end[real], start[real])), shape=(size + 1, size + 1))
        return np.asarray(dijkstra(graph.tocsr(), indices=size)[:size], dtype=np.float32)

    def _timed_values(self) -> Floats:
        atlas, links, last = self.atlas, self._links, self.atlas.ground.layers - 1
        values = np.empty(self._stay.shape, dtype=np.float32)
        values[last] = self.untimed + self._late
        bounds = np.searchsorted(links.layer, np.arange(ANY_LAYER, last + 1))
        always = links.only(slice(bounds[0], bounds[1]))
        for layer in reversed(range(last)):
            best = (values[layer + 1].take(atlas.neighbours) + atlas.hop_costs).min(axis=0)
            for now in (always, links.only(slice(bounds[layer + 1], bounds[layer + 2]))):
                ends = values[np.minimum(layer + now.layers, last), now.end]
                np.minimum.at(best, now.start, (now.risk + ends).astype(np.float32))
            values[layer] = np.minimum(best, self._arrival[layer]) + self._stay[layer]
        return values

    def _guesses(self) -> Links:
        """Costly straight runs from places with no way on to the nearest that has one."""
        ground = self.atlas.ground
        at = ground.positions(0)
        known = np.flatnonzero(np.isfinite(self.untimed))
        lost = np.flatnonzero(np.isinf(self.untimed) & np.isfinite(self._stay).any(axis=0))
        lost = lost[best_of_each(np.floor(at[lost] / 2).astype(int), ground.clearance[lost])]
        end = known[cKDTree(at[known]).query(at[lost])[1]]
        step = at[end] - at[lost]
        span = lengths(step)
        first = len(self._leaps)
        self._leaps += [
            Leap(0, tuple(point), tuple(way), 6 + far)
            for point, way, far in zip(at[lost].tolist(), units(step).tolist(), span, strict=True)
        ]
        risk = 20 + span * (1 + span / 4) + 8 * np.maximum(0, step[:, 2])
        takes = (span / 8 / LAYER).astype(int) + 1
        return links_of(ANY_LAYER, lost, end, takes, risk, np.arange(first, len(self._leaps)))

    def nearest_place(self, element: Element) -> int:
        ground = self.atlas.ground
        spot = ground.tracks[element.rig].pose.apply(element.pose.position)
        return int(lengths(ground.positions(0) - spot).argmin())

    def value(self, layer: int, place: int) -> float:
        """At a place, or at its best neighbour if the graph thinks that one covered."""
        value: float = self.values.item(layer, place)
        if value < np.inf:
            return value
        return float(self.values[layer, self.atlas.neighbours[:, place]].min()) + 1

    def _move(self, layer: int, place: int) -> Move | None:
        """The best thing to do; None on arriving, or where nothing is any good."""
        atlas, last = self.atlas, len(self.values) - 1
        layer = min(layer, last)
        onward: Ints = atlas.neighbours[:, place]
        costs = self.values[min(layer + 1, last), onward] + atlas.hop_costs[:, place]
        if layer == last:
            costs[onward == place] = np.inf
        best = int(costs.argmin())
        cost, move = costs[best], Move(int(onward[best]), 1, None)
        for key in (place, (layer - ANY_LAYER) * len(self.untimed) + place):
            low, high = self._keys.searchsorted((key, key + 1)).tolist()
            if low == high:
                continue
            links = self._links.only(slice(low, high))
            costs = links.risk + self.values[np.minimum(layer + links.layers, last), links.end]
            best = int(costs.argmin())
            if costs[best] < cost:
                leap = None if links.leap[best] == NO_LEAP else self._leaps[links.leap[best]]
                cost, move = costs[best], Move(int(links.end[best]), int(links.layers[best]), leap)
        arrival = self._arrival[layer, place] + self._late * (layer == last)
        return move if cost < arrival else None
