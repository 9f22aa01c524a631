"""What bodies do to each other's places: cover them, sweep past them, or offer a way across."""

import numpy as np

from tools.arrays import Floats, Ints, Mask, dots, inside, lengths
from tools.solve.atlas.ground import Ground, Piece
from tools.solve.atlas.links import ANY_LAYER, NO_LEAP, Links, joined, links_of
from tools.solve.atlas.skin import HIGHEST_STEP
from tools.solve.atlas.track import LAYER

_MARGIN = 1.7  # m: bodies farther apart than this do not meet
_ROOM = 0.38  # m that the ball's centre needs
_CLOSE = 1.2  # m: a solid this near it is a threat
_WIDEST_GAP = 0.5  # m that the ball rolls over
_LATE_OR_EARLY = (1.5, 1.2, 0.9, 0.6, 0.45, 0.3, 0.2, 0.1)  # risk, if closed so many layers away
_BATCH = 200_000  # points


class Meetings:
    def __init__(self, ground: Ground) -> None:
        self.covered: Mask = np.zeros((ground.layers, ground.size), dtype=bool)
        self.threat: Floats = np.zeros((ground.layers, ground.size), dtype=np.float32)
        self._crossings: list[Links] = []
        lows, highs = np.array([piece.swept(_MARGIN / 2) for piece in ground.pieces]).swapaxes(0, 1)
        overlaps = ((lows[:, None] < highs) & (highs[:, None] > lows)).all(axis=2)
        for own, other in np.argwhere(overlaps).tolist():
            if own != other:
                self._meet(ground.pieces[own], ground.pieces[other])
        self.crossings = _with_margins(joined(self._crossings), ground)

    def _meet(self, own: Piece, other: Piece) -> None:
        (low, high), (other_low, other_high) = own.boxes, other.boxes
        close = ((low - _MARGIN < other_high) & (high + _MARGIN > other_low)).all(axis=1)
        layers, places = np.flatnonzero(close), np.arange(len(own.skin.centres))
        if own.track.still:
            places = places[inside(own.track.placed(own.skin.centres)[0], *other.swept(_MARGIN))]
        if not len(layers) or not len(places):
            return
        back = other.track.turns.transpose(0, 2, 1)
        turns = (back @ own.track.turns).astype(np.float32)
        shifts = (back @ (own.track.shifts - other.track.shifts)[..., None]).astype(np.float32)
        centres = own.skin.centres[places].astype(np.float32)
        for batch in np.array_split(layers, len(layers) * len(places) // _BATCH + 1):
            seen = centres @ turns[batch].transpose(0, 2, 1) + shifts[batch].transpose(0, 2, 1)
            seen = seen.reshape(-1, 3)
            asked, nearest = other.skin.solid.near(seen)
            when, where = batch[asked // len(places)], places[asked % len(places)]
            free = self._obstruct(own, other, when, where, seen[asked], nearest)
            self._cross(own, other, when[free], where[free], seen[asked[free]])

    def _obstruct(
        self, own: Piece, other: Piece, when: Ints, where: Ints, seen: Floats, nearest: Ints
    ) -> Mask:
        """Notes the places that `other` covers or threatens. Returns those worth crossing from."""
        offset = seen - other.skin.samples[nearest]
        gap = lengths(offset)
        within = dots(offset, other.skin.sample_normals[nearest]) < -0.7 * gap
        above_floor = dots(offset, other.track.ups(when)) < _ROOM
        covered = (gap < _ROOM) | (within & above_floor)
        threatens = ~covered & above_floor & (gap < _CLOSE)
        always = own.track.still and other.track.still
        for_all = slice(None)
        self.covered[for_all if always else when[covered], where[covered] + own.first] = True
        closeness = (_CLOSE - gap[threatens]) / (_CLOSE - _ROOM)
        self.threat[for_all if always else when[threatens], where[threatens] + own.first] += (
            closeness
        )
        return ~covered & (gap < 1.2)

    def _cross(self, own: Piece, other: Piece, when: Ints, where: Ints, seen: Floats) -> None:
        asked, onto = other.skin.places.near(seen)
        when, where, seen = when[asked], where[asked], seen[asked]
        step = other.skin.centres[onto] - seen
        rise = dots(step, other.skin.normals[onto])
        gap = np.maximum(0, lengths(step) - own.skin.clearance[where] - other.skin.clearance[onto])
        # A place on either side is near the edge, unless the two floors overlap.
        fits = np.flatnonzero((rise < HIGHEST_STEP) & (rise > -0.8) & (gap < _WIDEST_GAP))
        when, where, onto, rise, gap = when[fits], where[fits], onto[fits], rise[fits], gap[fits]
        later = when + 1
        drift = other.track.to_rest(own.track.to_level(own.skin.centres[where], later), later)
        slip = lengths(drift - seen[fits]) / LAYER
        risk = 0.15 + 8 * gap**2 + 12 * np.maximum(rise, 0) + 2 * np.abs(rise) + (slip / 6) ** 2
        layer = ANY_LAYER if own.track.still and other.track.still else when
        self._crossings.append(
            links_of(layer, where + own.first, onto + other.first, 1, risk, NO_LEAP)
        )


def _with_margins(crossings: Links, ground: Ground) -> Links:
    """Makes a crossing riskier the nearer it is to opening or closing."""
    timed = np.flatnonzero(crossings.layer != ANY_LAYER)
    layer, start = crossings.layer[timed], crossings.start[timed]
    closed = np.ones((ground.layers, ground.size), dtype=bool)
    closed[layer, start] = False
    for away, risk in enumerate(_LATE_OR_EARLY, start=1):
        for other in (layer - away, layer + away):
            crossings.risk[timed] += risk * closed[np.clip(other, 0, ground.layers - 1), start]
    return crossings
