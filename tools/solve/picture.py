"""A map of how far a search got."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.errors import writing
from game.level.built import Artifact, Goal, Level, Switch
from game.level.outline import part_outlines
from game.level.space import Vec3, add, lerp, scale
from game.store.files import replacing

_SIDE, _MARGIN, _OVERSAMPLE = 900, 60, 2  # pixels
_PAPER, _INK, _PATH = "#f4f1ea", "#23283a", "#e0392d"
_LOW, _HIGH, _MOVER, _WALL = (150, 166, 196), (224, 232, 244), (244, 196, 110), (92, 102, 130)
_MARKS = {Goal: "#12925a", Artifact: "#a336c9", Switch: "#1d6fe0"}


def draw_progress(level: Level, path: Sequence[Vec3], output: Path) -> None:
    (west, south, bottom), (east, north, top) = level.bounds
    side, margin = _SIDE * _OVERSAMPLE, _MARGIN * _OVERSAMPLE
    zoom = (side - 2 * margin) / max(east - west, north - south, 1)

    def pixel(point: Sequence[float]) -> tuple[float, float]:
        x, y = point[0] - (west + east) / 2, point[1] - (south + north) / 2
        return side / 2 + x * zoom, side / 2 - y * zoom

    picture = Image.new("RGB", (side, side), _PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(16 * _OVERSAMPLE)
    for shape in part_outlines(level):
        colour = lerp(_LOW, _HIGH, (shape.height - bottom) / max(top - bottom, 1))
        if shape.part is not None and level.parts[shape.part].trim:
            colour = _WALL
        if level.rigs[shape.rig].moves:
            colour = scale(add(colour, scale(_MOVER, 3)), 1 / 4)
        mask = Image.new("1", picture.size)
        # The largest ring is an outside; a ring that starts on filled ground is a hole.
        for ring in sorted(shape.rings, key=lambda ring: min(ring)[0]):
            corners = [pixel(point) for point in ring]
            is_hole = mask.getpixel((round(corners[0][0]), round(corners[0][1])))
            ImageDraw.Draw(mask).polygon(corners, fill=not is_hole)
        picture.paste(tuple(map(round, colour)), mask=mask)

    labelled: list[tuple[float, float]] = []

    def mark(point: Vec3, label: str, colour: str) -> None:
        x, y = pixel(point)
        pen.circle((x, y), 7 * _OVERSAMPLE, fill=colour, outline=_PAPER, width=3)
        while any(
            abs(y - other_y) < 36 and abs(x - other_x) < 200 for other_x, other_y in labelled
        ):
            y += 36
        labelled.append((x, y))
        pen.text((x + 24, y), label, colour, font, "lm", stroke_width=4, stroke_fill=_PAPER)

    pen.line([pixel(point) for point in (level.start.at, *path)], _PATH, 3 * _OVERSAMPLE, "curve")
    for element in level.elements:
        if type(element) in _MARKS:
            mark(element.pose.position, type(element).__name__.lower(), _MARKS[type(element)])
    mark(level.start.at, "start", _INK)
    if path:
        mark(path[-1], "got this far", _PATH)
    pen.text((margin / 3, margin / 3), f"{level.name}: north is up, movers at rest", _INK, font)
    with writing(output), replacing(output) as draft:
        picture.reduce(_OVERSAMPLE).save(draft, "PNG")
