"""All of a theme's surroundings that needs no OpenGL, and so can be made on another thread."""

from game.render.geometry.scenery import scenery_mesh
from game.render.pictures import read_pixels
from game.render.theme import Theme

GROUND_HALVINGS = 3


class Landscape:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.scenery = scenery_mesh(theme)
        self.sky = read_pixels(theme.sky.picture)
        self.ground = read_pixels(theme.ground.picture, GROUND_HALVINGS)
        self.clouds = read_pixels(theme.ground.clouds)
