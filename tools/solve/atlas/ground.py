"""The level's bodies as they move from some state onward, with all their places numbered."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from game.level.built import BALL_RADIUS, Element, Level
from game.level.space import Vec3
from game.sim.state import TICK_RATE, State
from tools.arrays import Floats, Ints, lengths, unrolled
from tools.solve.atlas.skin import Skin
from tools.solve.atlas.track import LAYER, LAYER_TICKS, Track

HORIZON = 40.0  # seconds ahead for which movers are followed
_SETTLING = 6  # layers kept after the last motion

Skins = dict[tuple[int, bytes], Skin]


class NoFloorError(Exception):
    """Nothing that shows can be stood on, as when a switch has hidden it all."""


@dataclass(eq=False)
class Piece:
    body: int
    rig: int
    skin: Skin
    track: Track
    first: int  # the number of its first place

    @property
    def places(self) -> slice:
        return slice(self.first, self.first + len(self.skin.centres))

    @cached_property
    def boxes(self) -> tuple[Floats, Floats]:
        """The low and high corners of its bounds at each layer."""
        tree = self.skin.solid.tree
        corners = self.track.placed(
            np.array(list(product(*zip(tree.mins, tree.maxes, strict=True))))
        )
        return corners.min(axis=1), corners.max(axis=1)

    def swept(self, margin: float) -> tuple[Floats, Floats]:
        return self.boxes[0].min(axis=0) - margin, self.boxes[1].max(axis=0) + margin


class Ground:
    def __init__(self, level: Level, state: State, skins: Skins) -> None:
        """`skins` keeps those made so far, which switches seldom change."""
        self.level, self.fired, self.first_tick = level, state.fired, state.tick
        layers = int(min(HORIZON, level.time_limit - state.time + 1) / LAYER) + 1
        self.tracks = [Track(rig, state.fired, state.tick, layers) for rig in level.rigs]
        rests_from = max(track.rests_from for track in self.tracks)
        self.settles = rests_from < layers / 2  # if so, its last layer holds for ever after
        self.layers = (rests_from and rests_from + _SETTLING) + 1 if self.settles else layers
        self.layers = min(self.layers, layers)
        for track in self.tracks:
            track.cut_to(self.layers)
        # The layers that stand for all later time, leaving out what a switch moves only once.
        self.lasting = self.layers - 1 if self.settles else self.layers // 4
        self.pieces: list[Piece] = []
        self.size = 0
        for index, body in enumerate(level.bodies):
            if not level.rigs[body.rig].shown(state.fired):
                continue
            track = self.tracks[body.rig]
            ups = np.unique(track.turns[:, 2].round(1) + 0.0, axis=0)
            key = (index, ups.tobytes())
            if key not in skins:
                skins[key] = Skin(level, body, ups)
            self.pieces.append(Piece(index, body.rig, skins[key], track, self.size))
            self.size += len(skins[key].centres)
        if not self.size:
            raise NoFloorError
        self.by_body = {piece.body: piece for piece in self.pieces}
        self.owners: Ints = unrolled(np.array([len(p.skin.centres) for p in self.pieces]))[0]
        self.centres: Floats = np.concatenate([piece.skin.centres for piece in self.pieces])
        self._aims: Floats = np.concatenate([piece.skin.aims for piece in self.pieces])
        self.clearance: Floats = np.concatenate([piece.skin.clearance for piece in self.pieces])
        self.surfaces: Ints = np.concatenate([piece.skin.surfaces for piece in self.pieces])

    def layer(self, tick: int) -> int:
        return min((tick - self.first_tick + LAYER_TICKS // 2) // LAYER_TICKS, self.layers - 1)

    def piece_of(self, place: int) -> Piece:
        return self.pieces[self.owners.item(place)]

    def position(self, place: int, time: float) -> Vec3:
        """Where to steer the ball's centre, to stand there."""
        return self.carried(self.piece_of(place).rig, tuple(self._aims[place].tolist()), time)

    def carried(self, rig: int, point: Vec3, time: float) -> Vec3:
        track = self.tracks[rig]
        pose = track.pose if track.still else self.level.rigs[rig].pose(time, self.fired)
        return pose.apply(point)

    def positions(self, layer: int) -> Floats:
        """Of every place."""
        at = np.array([layer])
        return np.concatenate([p.track.to_level(p.skin.centres, at) for p in self.pieces])

    def place_of(self, state: State) -> int | None:
        """The place that the ball stands at, if it does."""
        floor = state.floor
        piece = self.by_body.get(floor.body) if floor else None
        if piece is None:
            return None
        pose = self.level.rigs[piece.rig].pose(state.tick / TICK_RATE, state.fired)
        gap, place = piece.skin.places.tree.query(pose.undo(state.position))
        return int(place) + piece.first if gap < piece.skin.hop else None

    def around(self, element: Element, radius: float) -> tuple[Ints, Ints, Floats]:
        """The layers and places from which the ball is that near an element, and how near."""
        spot = np.array([element.pose.apply((0.0, 0.0, BALL_RADIUS))])
        layers = np.arange(self.layers)
        spots = self.tracks[element.rig].to_level(spot.repeat(self.layers, axis=0), layers)
        found: list[tuple[Ints, Ints, Floats]] = [(layers[:0], layers[:0], spots[:0, 0])]
        for piece in self.pieces:
            local = piece.track.to_rest(spots, layers)
            distinct, which = np.unique(local.round(2), axis=0, return_inverse=True)
            near = piece.skin.places.tree.query_ball_point(distinct, radius)[which]
            when = unrolled(np.array([len(places) for places in near]))[0]
            places = np.concatenate(near).astype(int)
            gaps = lengths(piece.skin.centres[places] - local[when])
            found.append((when, places + piece.first, gaps))
        when, places, gaps = (np.concatenate(column) for column in zip(*found, strict=True))
        return when, places, gaps
