"""The pictures that themes name, as textures."""

import moderngl
from PIL import Image

from game import paths
from game.render.gpu import Holder, Size, Unit
from game.render.theme import ThemeError

LARGEST = 4096  # pixels a side

Pixels = list[tuple[Size, bytes]]  # a picture, and then its halved copies


def read_pixels(name: str | None, halvings: int = 0) -> Pixels:
    """It is looked for among the shipped pictures and then among the user's. None is black.

    Halved copies stand in for mipmaps, which a software driver is slow with.
    """
    image, pixels = _read(name) if name else Image.new("RGBa", (1, 1)), []
    for level in range(halvings + 1):
        image = image.reduce(2) if level else image
        layout = "RGBX" if image.mode == "RGB" else "RGBa"
        pixels.append((image.size, image.tobytes("raw", layout, 0, -1)))
    return pixels


class Picture(Holder):
    def __init__(self, ctx: moderngl.Context, pixels: Pixels, unit: Unit) -> None:
        super().__init__(ctx)
        self._unit = unit
        self._textures = [self.hold(ctx.texture(size, 4, data)) for size, data in pixels]
        self.width = self._textures[0].width

    def use(self, halvings: int = 0, smooth: bool = True) -> None:
        texture = self._textures[min(halvings, len(self._textures) - 1)]
        wanted = moderngl.LINEAR if smooth else moderngl.NEAREST
        if texture.filter[0] != wanted:
            texture.filter = wanted, wanted
        texture.use(self._unit)


def _read(name: str) -> Image.Image:
    own, shipped = (root / "themes" / "pictures" / name for root in (paths.home(), paths.LEVELS))
    path = shipped if shipped.exists() else own
    try:
        with Image.open(path) as image:
            if max(image.size) > LARGEST:
                raise ThemeError(f"{path}: a theme's picture is at most {LARGEST} pixels a side")
            if image.mode == "RGB":
                image.load()
                return image
            return image.convert("RGBA").convert("RGBa")  # multiplied by its opacity
    except (OSError, Image.DecompressionBombError) as error:
        raise ThemeError(f"{path}: cannot be read as a picture: {error}") from error
