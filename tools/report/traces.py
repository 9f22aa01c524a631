"""What a version's map shows: its outline, a sample of paths, and where the ball was lost."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from duckdb import DuckDBPyConnection as Database
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from game.store.telemetry.attempts import PATH_POINTS
from tools.report.intake import usual_copies

REACH = 10**5  # metres from the origin, past which a number is nonsense
CELL = 0.5  # metres: falls closer than this are drawn as one larger spot
SPOTS_SHOWN = 400
PATHS_SHOWN = 20  # of clears, and as many of failures

Metres = Annotated[float, Field(ge=-REACH, le=REACH)]
Point = tuple[Metres, Metres]
Trail = Annotated[list[tuple[Metres, Metres, Metres]], Field(max_length=PATH_POINTS)]

_TRAIL = TypeAdapter[Trail](Trail)


class Shape(BaseModel):
    part: str = Field(max_length=500)
    rings: list[Annotated[list[Point], Field(min_length=1)]] = Field(min_length=1)
    height: Metres
    wall: bool
    mover: int | None
    track: Trail


class Mark(BaseModel):
    kind: Literal["start", "goal", "artifact", "switch", "dash_pad", "bumper", "section"]
    name: str = Field(max_length=500)
    east: Metres
    north: Metres
    heading: int = Field(ge=-(10**6), le=10**6)


class Outline(BaseModel):
    shapes: list[Shape] = []
    marks: list[Mark] = []


class Spot(NamedTuple):
    """Failures at about one place. On a mover, that is a place on the mover, drawn at rest."""

    east: float
    north: float
    mover: int | None
    failures: int
    fell: bool  # else they ended on a floor: a time-out, a crush or a retry


@dataclass
class Traces:
    outline: Outline = field(default_factory=Outline)
    spots: list[Spot] = field(default_factory=list)
    paths: list[tuple[bool, Trail]] = field(default_factory=list)  # True for a clear


def gather(db: Database) -> defaultdict[int, Traces]:
    """By version. A malformed outline or path is left off the map."""
    traces: defaultdict[int, Traces] = defaultdict(Traces)
    for version, outline in db.execute(
        f"""SELECT version, outline FROM shown JOIN records USING (level_hash)
        WHERE records.rowid IN ({usual_copies("outline")})"""
    ).fetchall():
        try:
            traces[version].outline = Outline.model_validate_json(outline)
        except ValidationError:
            continue
    for version, *spot in db.execute(
        f"""SELECT version, avg(rest_x), avg(rest_y), mover, count(*), lost
        FROM plays SEMI JOIN shown USING (version)
        WHERE counted AND NOT cleared AND abs(rest_x) <= {REACH} AND abs(rest_y) <= {REACH}
        GROUP BY version, mover, lost, round(rest_x / {CELL}), round(rest_y / {CELL})
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY count(*) DESC, avg(rest_x))
            <= {SPOTS_SHOWN}
        ORDER BY 5 DESC, 2, 3"""
    ).fetchall():
        traces[version].spots.append(Spot(*spot))
    for version, cleared, paths in db.execute(
        f"""SELECT version, outcome = 'goal', arg_min(path, hash(seq, sitting), {PATHS_SHOWN})
        FROM records a JOIN shown v ON v.population = population(a.mode, a.assists)
            AND v.level = a.level AND v.level_hash = a.level_hash
        WHERE type = 'attempt' AND path IS NOT NULL AND outcome != 'quit'
        GROUP BY ALL ORDER BY 1, 2"""
    ).fetchall():
        for path in paths:
            try:
                traces[version].paths.append((cleared, _TRAIL.validate_json(path)))
            except ValidationError:
                continue
    return traces
