"""The whole graph, from one state until a switch changes the level."""

import numpy as np

from game.level.built import BALL_RADIUS, Bumper, DashPad, Element
from game.sim.feel import GRAVITY, MATERIALS
from game.sim.simulation import Simulation
from game.sim.state import State
from tools.arrays import Floats, Ints, dots, lengths, unrolled
from tools.solve import actors
from tools.solve.atlas.dashes import dashes
from tools.solve.atlas.flights import flights
from tools.solve.atlas.ground import Ground, Piece, Skins
from tools.solve.atlas.links import Leap, joined
from tools.solve.atlas.meetings import Meetings
from tools.solve.atlas.skin import STANDS, SURFACES, WIDE
from tools.solve.atlas.track import LAYER

# Costs are in seconds. A layer spent anywhere costs LAYER * (1 + danger), and a hop adds as much
# again at the speed that suits its floor.
_CRUISE = 8.0  # m/s on a wide floor
_MOST_HOPS = 20  # from one place
_TILT_PULL = 12.5  # m/s²
_LATE_OR_EARLY = (5.0, 2.5, 1.2, 0.5)  # danger of a place that is covered so many layers away
_SURFACE_DANGER = (
    np.array(
        [
            1.5 * (MATERIALS[name].pull < 1) + MATERIALS[name].resistance / MATERIALS[name].pull / 2
            for name in SURFACES
        ]
    )
    - 0.3
)


class Atlas:
    def __init__(self, simulation: Simulation, root: State, skins: Skins) -> None:
        self.ground = ground = Ground(simulation.level, root, skins)
        meetings = Meetings(ground)
        self.danger: Floats = 3 * meetings.threat  # by layer and place; infinite where it can't be
        for piece in ground.pieces:
            self.danger[:, piece.places] += _footing_danger(piece)
        gone = meetings.covered | np.isinf(self.danger)
        for layers, danger in enumerate(_LATE_OR_EARLY, start=1):
            self.danger[layers:] += np.float32(danger) * gone[:-layers]
            self.danger[:-layers] += np.float32(danger) * gone[layers:]
        self.danger[gone] = np.inf
        for element in ground.level.elements:
            self._avoid(element)
        for element, radius, danger in actors.obstacles(ground.level, root):
            when, places, _ = ground.around(element, radius)
            self.danger[when, places] += danger
        self.neighbours, self.hop_costs = self._hops()

        self.leaps: list[Leap] = []
        self._lacks_moving_flights = ground.layers > 1
        jumps = flights(ground, self.leaps, among_movers=False)
        self.links = joined(
            [meetings.crossings, jumps, dashes(simulation, ground, root, self.leaps)]
        )

    def widen(self) -> bool:
        """Adds the jumps on and off movers, which are slow to find and seldom needed."""
        if not self._lacks_moving_flights:
            return False
        self._lacks_moving_flights = False
        self.links = joined([self.links, flights(self.ground, self.leaps, among_movers=True)])
        return True

    def _avoid(self, element: Element) -> None:
        if not self.ground.level.rigs[element.rig].shown(self.ground.fired):
            return
        if isinstance(element, Bumper):
            touch = element.radius + BALL_RADIUS
        elif isinstance(element, DashPad):
            touch = element.size * 0.55
        else:
            return
        layers, places, gaps = self.ground.around(element, touch + 0.8)
        self.danger[layers, places] += np.where(gaps < touch, 60, 8 * (touch + 0.8 - gaps))

    def _hops(self) -> tuple[Ints, Floats]:
        """For each place, in rows: itself and its nearest neighbours, and the cost of each hop."""
        ground = self.ground
        neighbours = np.tile(np.arange(ground.size), (_MOST_HOPS + 1, 1))
        costs = np.zeros(neighbours.shape, dtype=np.float32)
        for piece in ground.pieces:
            skin, (start, end) = piece.skin, piece.skin.hops
            step = skin.centres[end] - skin.centres[start]
            span = lengths(step)
            order = np.lexsort((span, start))
            rank = unrolled(np.bincount(start, minlength=len(skin.centres)))[1]
            order, rank = order[rank < _MOST_HOPS], rank[rank < _MOST_HOPS]
            start, end, step, span = start[order], end[order], step[order], span[order]
            room = np.minimum(skin.clearance[start], skin.clearance[end]) / WIDE
            cost = LAYER * (span / LAYER / _CRUISE) ** 2 * (1 + 9 * (1 - room) ** 2)
            if np.allclose(piece.track.turns[:, 2, 2], 1, atol=0.1):
                # Past the tilt's own angle, a slope is climbed only with a run at it.
                cost += 6 * np.maximum(0, step[:, 2] - 0.3 * span)
            neighbours[rank + 1, start + piece.first] = end + piece.first
            costs[rank + 1, start + piece.first] = cost
        return neighbours, costs


class Atlases:
    """Makes a level's atlases. Every search of it shares those from the start."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self._skins: Skins = {}
        self._latest_start: dict[State, Atlas] = {}

    def from_state(self, state: State) -> Atlas:
        atlas = self._latest_start.get(state)
        atlas = atlas or Atlas(self.simulation, state, self._skins)
        if state.tick == 0:
            self._latest_start = {state: atlas}
        return atlas


def _footing_danger(piece: Piece) -> Floats:
    """Of standing at each of its places, at each layer if it moves."""
    skin, track = piece.skin, piece.track
    danger = 4 * (1 - skin.clearance / WIDE) ** 2 + 1.5 * np.maximum(0, 1.1 - skin.by_wall)
    danger = (danger + _SURFACE_DANGER[skin.surfaces]).astype(np.float32)
    normals = track.turned(skin.normals)
    felt = np.zeros_like(normals)
    felt[..., 2] = GRAVITY
    if not track.still:
        felt[1:-1] += np.diff(track.placed(skin.centres), n=2, axis=0) / LAYER**2
    # The share of the tilt that it takes just to stay there.
    strain = np.maximum(0, dots(felt, felt) - dots(felt, normals) ** 2) / _TILT_PULL**2
    return np.where(normals[..., 2] > STANDS, danger + np.minimum(1.5 * strain, 12), np.inf)
