"""Where the ball touches the level's meshes."""

from math import dist

from game.level.built import Fired
from game.level.space import UNTURNED, ZERO, Vec3, rotate
from game.sim.bullet import GAP, NORMAL, POINT, Engine
from game.sim.nearby import Nearby
from game.sim.poses import Path
from game.sim.sheets import REACH, Sheet
from game.sim.state import Footing, new_footing

_SURVEY_REACH = 0.6  # m. A longer look would turn up too many faces.
_SURVEY_RESPITE = 0.25  # m until the next look, for each face that slowed the last

Touch = tuple[float, Vec3, Vec3, Sheet, Path]  # the gap, the normal, and the point at rest


class Solids:
    def __init__(self, sheets: Nearby[Sheet], engine: Engine) -> None:
        self._sheets, self._engine = sheets, engine

    def touches(self, centre: Vec3, tick: int, fired: Fired, reach: float) -> list[Touch]:
        """Every face within `reach` of the ball, the deepest first. `REACH` is the most."""
        found = []
        for sheet, middle, radius, path in self._sheets.at(centre, tick, fired):
            if not sheet.moves:
                turn, at_rest = UNTURNED, centre
            elif dist(centre, middle) < radius:
                pose = path.at(tick)
                turn, at_rest = pose.rotation, pose.undo(centre)
            else:
                continue
            (x, y, z), low, high = at_rest, sheet.low, sheet.high
            if not (low[2] < z < high[2] and low[0] < x < high[0] and low[1] < y < high[1]):
                continue
            strayed = dist(at_rest, sheet.surveyed_at)
            if strayed < sheet.clearance:
                continue
            contacts = self._engine.contacts(sheet.mesh, at_rest, reach)
            for contact in contacts:
                normal = contact[NORMAL] if turn is UNTURNED else rotate(turn, contact[NORMAL])
                found.append((contact[GAP], normal, contact[POINT], sheet, path))
            if not contacts and strayed > sheet.resurvey_after:
                self._survey(sheet, at_rest)
        found.sort()
        return found

    def _survey(self, sheet: Sheet, at_rest: Vec3) -> None:
        """One long look saves asking Bullet again until the ball has gone some way."""
        gaps = [each[GAP] for each in self._engine.contacts(sheet.mesh, at_rest, _SURVEY_REACH)]
        sheet.resurvey_after = len(gaps) * _SURVEY_RESPITE
        sheet.surveyed_at, sheet.clearance = at_rest, min(gaps, default=_SURVEY_REACH) - 2 * REACH


def footing_at(touch: Touch, tick: int) -> Footing:
    _, normal, point, sheet, path = touch
    velocity = ZERO
    if sheet.moves:
        point, velocity = path.carried(point, tick)
    return new_footing((tick, sheet.body, point, normal, velocity, sheet.surface))
