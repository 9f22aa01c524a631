"""All of a theme's surroundings that needs no OpenGL, and so can be made on another thread."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from game.render.geometry.clouds import cloud_buffers, cloud_outlines
from game.render.geometry.scenery import scenery_mesh
from game.render.pictures import read_pixels
from game.render.theme import Theme

GROUND_HALVINGS = 3


class Landscape:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        with ThreadPoolExecutor(1) as decoder:  # which needs Python only now and then
            names = (theme.ground.picture, theme.sky.picture, theme.ground.clouds)
            pictures = decoder.map(read_pixels, names, (GROUND_HALVINGS, 0, 0))
            self.scenery = scenery_mesh(theme)
        self.ground, self.sky, self.clouds = pictures
        (width, height), data = self.clouds[0]
        outlines = cloud_outlines(np.frombuffer(data, np.uint8).reshape(height, width, 4)[..., 3])
        self.cloud_banks = cloud_buffers(self.scenery.footings, theme.ground.drop, outlines)
