"""A map of how far a search got."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont

from game.errors import writing
from game.level.built import Artifact, Goal, Level, Switch
from game.level.outline import part_outlines
from game.level.space import Vec3, add, lerp, scale
from game.store.files import replacing

_SIDE, _MARGIN, _OVERSAMPLE = 900, 60, 2  # pixels
_PAPER, _INK, _PATH = "#f4f1ea", "#23283a", "#e0392d"
_LOW, _HIGH, _MOVER, _WALL = (150, 166, 196), (224, 232, 244), (244, 196, 110), (92, 102, 130)
_MARKS = {Goal: "#12925a", Artifact: "#a336c9", Switch: "#1d6fe0"}

Pixel = tuple[float, float]


def draw_progress(level: Level, path: Sequence[Vec3], output: Path) -> None:
    (west, south, bottom), (east, north, top) = level.bounds
    side, margin = _SIDE * _OVERSAMPLE, _MARGIN * _OVERSAMPLE
    zoom = (side - 2 * margin) / max(east - west, north - south, 1)

    def pixel(point: Sequence[float]) -> Pixel:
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
        rings = [[pixel(point) for point in ring] for ring in shape.rings]
        _fill(picture, rings, tuple(map(round, colour)))

    labelled: list[Pixel] = []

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


def _fill(picture: Image.Image, rings: list[list[Pixel]], colour: tuple[int, ...]) -> None:
    """By the even-odd rule, so that a ring within another is a hole."""
    xs, ys = zip(*chain(*rings), strict=True)
    left, top = int(min(xs)), int(min(ys))
    mask = Image.new("1", (int(max(xs)) - left + 2, int(max(ys)) - top + 2))
    for ring in rings:
        within = Image.new("1", mask.size)
        ImageDraw.Draw(within).polygon([(x - left, y - top) for x, y in ring], fill=1)
        mask = ImageChops.logical_xor(mask, within)
    picture.paste(colour, (left, top), mask)
