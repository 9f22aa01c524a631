"""Themes: what a theme file holds, and where they are found."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from game.errors import AskewError
from game.level.space import ZERO, Vec3
from game.level.themes import theme_files
from game.render.geometry.paint import WHITE, Rgb
from game.render.geometry.shapes import Shape


class ThemeError(AskewError):
    pass


def _rgb(text: object) -> Rgb:
    digits = text[1:].lower() if isinstance(text, str) and text.startswith("#") else ""
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError('a colour is written like "#ff8800"')
    red, green, blue = bytes.fromhex(digits)
    return (red / 255, green / 255, blue / 255)


Colour = Annotated[Rgb, BeforeValidator(_rgb)]
Pair = tuple[Colour, Colour]
Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]
PictureName = Annotated[str, Field(pattern=r"^[\w -]+\.(png|jpg|jpeg)$")]
Range = tuple[float, float]
Pattern = Literal["plain", "bands", "ribs", "windows", "panels"]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Light(Table):
    bearing: float
    height: float = Field(ge=10, le=85)
    scenery_bearing: float | None = None
    lit: Colour
    shade: Colour
    rim: Colour


class Sky(Table):
    zenith: Colour
    middle: Colour
    horizon: Colour
    depth: Positive = 0.25
    sun: Colour
    sun_bearing: float
    sun_height: float
    sun_size: float = Field(0.0, ge=0, le=40)
    glare: Share = 1.0
    flare: float = Field(0.0, ge=0, le=20)
    stars: int = Field(0, ge=0, le=5000)
    picture: PictureName | None = None
    tint: Colour = WHITE


class Ground(Table):
    kind: Literal["plain", "grid", "planet"]
    drop: Positive
    near: Colour
    far: Colour
    picture: PictureName | None = None
    clouds: PictureName | None = None
    lines: Pair = (WHITE, WHITE)
    drift: float = 0.0
    mirror: Share = 0.0
    shadows: Share = 0.0
    curve: float = Field(0.0, ge=0, le=60)
    slant: float = 0.0


class Fog(Table):
    colour: Colour
    course: Positive
    scenery: Positive
    layer: Positive


class Livery(Table):
    floor: Pair
    side: Pair
    trim: Pair
    kerb: Pair
    ink: Colour
    trim_ink: Colour | None = None


class Surfaces(Table):
    ice: Pair = ((0.62, 0.88, 0.98), (0.85, 0.97, 1.0))
    grip: Pair = ((0.16, 0.64, 0.42), (0.36, 0.8, 0.52))
    rough: Pair = ((0.85, 0.69, 0.42), (0.95, 0.84, 0.58))
    dead: Pair = ((0.38, 0.28, 0.6), (0.58, 0.47, 0.8))


class Block(Table):
    shape: Shape = "box"
    at: Vec3 = ZERO
    size: tuple[Positive, Positive, Positive]
    turn: Vec3 = ZERO
    sides: int = Field(24, ge=3, le=96)
    taper: float = Field(1.0, ge=0)
    hole: float = Field(0.75, gt=0, lt=1)
    colour: Colour
    second: Colour = WHITE
    pattern: Pattern = "plain"
    period: tuple[Positive, Positive] = (4.0, 4.0)
    glow: Share = 0.0
    second_glow: Share = 0.0
    flow: float = 0.0
    ink: Colour | None = None
    repeat: int = Field(1, ge=1, le=24)
    step: Vec3 | None = None


class Lamp(Table):
    at: Vec3 = ZERO
    radius: Positive
    colour: Colour
    form: Literal["halo", "disc", "star", "hoop"] = "halo"
    opacity: Share = 1.0
    pulse: float = 0.0


class Scatter(Table):
    name: str = ""
    blocks: tuple[Block, ...] = Field((), max_length=40)
    lamps: tuple[Lamp, ...] = Field((), max_length=20)
    count: int = Field(1, ge=1, le=200)
    bearing: Range = (0, 360)
    distance: Range
    height: Range | None = None
    scale: tuple[Positive, Positive] = (1, 1)
    stretch: tuple[Positive, Positive] = (1, 1)
    heading: Range = (0, 360)
    tumble: float = 0.0
    spin: float = 0.0
    orbit: float = 0.0
    bob: float = 0.0
    rise: float = 0.0


class Theme(Table):
    name: str = ""
    dark: bool
    light: Light
    sky: Sky
    ground: Ground
    fog: Fog
    fixed: Livery
    moving: Livery
    surfaces: Surfaces = Surfaces()
    ball: tuple[Colour, Colour, Colour]
    gloss: Share = 0.0
    sheen: Colour = WHITE
    reflects: bool = False
    neon: Share = 0.0
    seams: Share = 0.0
    seam_colour: Colour = WHITE
    kerb_width: Positive = 1.0
    bloom: Share = 0.3
    seed: int = Field(0, ge=0)
    scenery: tuple[Scatter, ...] = Field((), max_length=40)


def load_theme(name: str) -> Theme:
    """The same object each time, until its file changes."""
    path = theme_files().get(name.lower())
    if path is None:
        raise ThemeError(
            f'There is no theme "{name}". There are: {", ".join(sorted(theme_files()))}.'
        )
    try:
        return _parsed(path, path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise ThemeError(f"{path}: cannot be read: {error}") from error


@cache
def _parsed(path: Path, text: str) -> Theme:
    try:
        return Theme.model_validate_json(text).model_copy(update={"name": path.stem.lower()})
    except ValidationError as error:
        problems = [
            ": ".join(filter(None, [str(path), ".".join(map(str, each["loc"])), each["msg"]]))
            for each in error.errors()
        ]
        raise ThemeError("\n".join(problems)) from error
