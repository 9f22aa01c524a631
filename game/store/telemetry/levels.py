"""What is recorded of a level version, so that an export is complete in itself."""

from math import atan2, degrees

from game.level.built import Artifact, Bumper, DashPad, Goal, Level, Section, Switch
from game.level.outline import Shape, part_outlines
from game.level.space import NORTH, Vec3, rotate
from game.store.bundle import BundleError, files_of, pack
from game.store.telemetry.attempts import element_name, part_name, thinned
from game.store.telemetry.records import Record, as_text

SOURCE_LIMIT = 2_000_000  # bytes of a level's own files that are carried along
OUTLINE_LIMIT = 100_000  # points
TRACK_SECONDS = 16
TRACK_RATE = 4  # points a second

_MARKED = {
    Goal: "goal",
    Artifact: "artifact",
    Switch: "switch",
    DashPad: "dash_pad",
    Bumper: "bumper",
    Section: "section",
}


def level_fields(level: Level) -> Record:
    return {
        "level_name": level.name,
        "outline": {"shapes": _shapes(level), "marks": _marks(level)},
        "source": _source(level),
    }


def _source(level: Level) -> str | None:
    try:
        return as_text(pack(files_of(level), SOURCE_LIMIT)) if level.files else None
    except BundleError:  # too large, or a mesh has a name that another system could not hold
        return None


def _shapes(level: Level) -> list[Record]:
    shapes, points = [], 0
    for shape in part_outlines(level):
        points += sum(map(len, shape.rings))
        if points > OUTLINE_LIMIT or shape.part is None:
            break
        moves = level.rigs[shape.rig].moves
        shapes.append(
            {
                "part": part_name(level, shape.part),
                "rings": shape.rings,
                "height": shape.height,
                "wall": level.parts[shape.part].trim,
                "mover": shape.rig if moves else None,
                "track": _track(level, shape) if moves else [],
            }
        )
    return shapes


def _track(level: Level, shape: Shape) -> list[list[float]]:
    """Where the middle of a moving shape goes while no switch has fired."""
    easts, norths = zip(*(point for ring in shape.rings for point in ring), strict=True)
    middle = ((min(easts) + max(easts)) / 2, (min(norths) + max(norths)) / 2, shape.height)
    rig = level.rigs[shape.rig]
    times = (step / TRACK_RATE for step in range(TRACK_SECONDS * TRACK_RATE))
    return thinned([rig.pose(time, ()).apply(middle) for time in times])


def _marks(level: Level) -> list[Record]:
    marks = [_mark("start", "start", level.start.at, level.start.heading)]
    for index, element in enumerate(level.elements):
        if kind := _MARKED.get(type(element)):
            east, north, _ = rotate(element.pose.rotation, NORTH)
            name = element_name(level, index)
            marks.append(_mark(kind, name, element.pose.position, degrees(atan2(east, north))))
    return marks


def _mark(kind: str, name: str, at: Vec3, heading: float) -> Record:
    east, north = round(at[0], 2), round(at[1], 2)
    return {"kind": kind, "name": name, "east": east, "north": north, "heading": round(heading)}
