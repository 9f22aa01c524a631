"""From a level's file to a `Level`, or to a `LevelError` that lists all that is wrong with it."""

from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

from game.level import limits
from game.level.assembly import TOO_FAR, Assembly
from game.level.bodies import Solids, Unions, Uniter
from game.level.built import Level, Start
from game.level.document import FORMAT, Document
from game.level.expansion import Expansion, Setting, Shapes
from game.level.expression import CONSTANTS, Scope
from game.level.fingerprint import fingerprint, spell_start
from game.level.folder import Folder
from game.level.frame import Frame
from game.level.groups import Use
from game.level.layout import Layout
from game.level.pieces import Pieces
from game.level.placing import Spot
from game.level.playable import report_unplayable
from game.level.problems import LevelError, Place, Refusal, quoted, unknown
from game.level.reading import Readings
from game.level.source import Source, read_source
from game.level.space import ZERO, Bounds
from game.level.themes import theme_files
from game.level.validation import keys_of, validated, with_values

__all__ = ["LevelError", "Memory", "level_from_data", "load_level"]

# manifold3d numbers its meshes from one counter, and pydantic finishes its models on first use.
_ONE_AT_A_TIME = Lock()


@dataclass(frozen=True)
class Memory:
    """What the last good version of a level was made of."""

    readings: Readings = field(default_factory=Readings)
    shapes: Shapes = field(default_factory=Shapes)
    # None for a single load, where they would only add to the peak of its memory.
    solids: Solids | None = field(default_factory=Solids)
    unions: Unions = field(default_factory=Unions)

    def forget_unused(self) -> None:
        for recent in (self.readings, self.shapes, self.solids, self.unions):
            if recent:
                recent.forget_unused()


def load_level(path: Path, playable: bool = False, memory: Memory | None = None) -> Level:
    """With `playable`, a level must also have a goal, and a start that the ball can stand on.

    Given the same `memory` for each version of a level, it makes only what has changed.
    """
    with _ONE_AT_A_TIME:
        return _build(read_source(path), Folder(path.parent), playable, memory)


def level_from_data(
    data: dict[str, Any], folder: Path | None = None, playable: bool = False
) -> Level:
    """`folder` is where its meshes are."""
    with _ONE_AT_A_TIME:
        return _build(Source(data), Folder(folder), playable, None)


def _build(source: Source, folder: Folder, playable: bool, memory: Memory | None) -> Level:
    memory = memory or Memory(solids=None)
    _check_format(source)
    scope = with_values(source.data.get("let", {}), CONSTANTS, source, ("let",))
    document = _document(source, scope)
    if document.theme not in (themes := theme_files()):
        source.report(("theme",), unknown("theme", document.theme, themes))
    layout = _lay_out(document, scope, source, folder, memory)
    start = _locate(document.start, layout, source, ("start",))
    route = [
        _locate(spot, layout, source, ("route", index)).at
        for index, spot in enumerate(document.route)
    ]
    assembly = Assembly(layout, source)
    if not playable:
        source.raise_problems()
    bodies = assembly.bodies(Uniter(memory.unions, memory.solids))
    boxes = [body.swept for body in bodies] + [element.swept for element in assembly.elements]
    level = Level(
        name=document.name,
        idea=document.idea,
        theme=document.theme,
        time_limit=document.time_limit,
        par=document.par,
        start=start,
        parts=tuple(assembly.parts),
        rigs=tuple(assembly.wiring.rigs),
        bodies=bodies,
        elements=tuple(assembly.elements),
        bounds=_enclosing(boxes or [Bounds(start.at, start.at)]),
        hash=fingerprint([str(document.time_limit), spell_start(start), *assembly.description]),
        route=tuple(route),
        waived=frozenset(document.waive),
        files={**source.as_file(), **folder.files},
    )
    if playable:
        report_unplayable(level, layout, source)
    source.raise_problems()
    memory.forget_unused()
    return level


def _check_format(source: Source) -> None:
    if not isinstance(source.data, dict):
        source.stop((), "a level should be an object, in { }")
    version = source.data.get("format", FORMAT)
    if type(version) in (int, float) and version > FORMAT:
        source.stop(
            ("format",),
            f"format {quoted(version)} is newer than this game, which reads format {FORMAT}; "
            "update Askew",
        )
    if version != FORMAT or version is True:
        source.report(("format",), f"should be the number {FORMAT}")


def _document(source: Source, scope: Scope) -> Document:
    """After a problem, the keys that are sound, so that the parts can still be checked."""
    if document := validated(Document, source.data, scope, source, ()):
        return document
    sound: dict[str, Any] = {"format": FORMAT, "name": "?", "start": {}, "parts": []}
    for name in keys_of(Document) & source.data.keys():
        trial = {**sound, name: source.data[name]}
        if validated(Document, trial, scope, Source(None), ()):
            sound = trial
    return Document.model_validate(sound, context=scope)


def _lay_out(
    document: Document, scope: Scope, source: Source, folder: Folder, memory: Memory
) -> Layout:
    pieces = Pieces(document.pieces, scope, source)
    pieces.census.count(document.parts, ("parts",))
    expansion = Expansion(source, pieces, folder, memory.shapes, memory.readings)
    expansion.expand(document.parts, ("parts",), Setting(scope, expansion.layout.placed))
    # A piece that nothing uses yet is still checked, and then thrown away.
    spare = Expansion(source, pieces, folder, memory.shapes, memory.readings)
    spare.layout.named.update(expansion.layout.named)
    for name in sorted(pieces.unused):
        if call := pieces.call(Use.model_construct(piece=name), scope, ()):
            spare.expand(call.parts, call.place, Setting(call.scope, []))
    return expansion.layout


def _locate(spot: Spot, layout: Layout, source: Source, place: Place) -> Start:
    try:
        found = layout.locate(spot, Frame())
    except Refusal as refusal:
        if not (spot.on and layout.may_lack(spot.on)):
            source.report(place + refusal.within, str(refusal))
        return Start(ZERO, 0.0)
    if max(map(abs, found.at)) > limits.COORDINATE:
        source.report(place, TOO_FAR)
    return found


def _enclosing(boxes: list[Bounds]) -> Bounds:
    x0, y0, z0 = map(min, zip(*(box.low for box in boxes), strict=True))
    x1, y1, z1 = map(max, zip(*(box.high for box in boxes), strict=True))
    return Bounds((x0, y0, z0), (x1, y1, z1))
