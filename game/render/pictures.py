"""The pictures that themes name, as textures."""

import moderngl
from PIL import Image

from game import paths
from game.render.gpu import Holder, Unit
from game.render.theme import ThemeError

LARGEST = 4096  # pixels a side


class Picture(Holder):
    """It is looked for among the shipped pictures and then among the user's. None is black."""

    def __init__(
        self, ctx: moderngl.Context, name: str | None, unit: Unit, halvings: int = 0
    ) -> None:
        """Halved copies stand in for mipmaps, which a software driver is slow with."""
        super().__init__(ctx)
        image = _read(name) if name else Image.new("RGBa", (1, 1))
        self.width = image.width
        self._unit = unit
        self._textures = []
        for level in range(halvings + 1):
            image = image.reduce(2) if level else image
            pixels = image.tobytes("raw", "RGBX" if image.mode == "RGB" else "RGBa", 0, -1)
            self._textures.append(self.hold(ctx.texture(image.size, 4, pixels)))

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
