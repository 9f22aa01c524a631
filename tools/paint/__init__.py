"""Paints the pictures that the shipped themes use. The game only ever loads them."""

from collections.abc import Callable

from PIL import Image

from tools.paint.clouds import cloud_sea, cumulus
from tools.paint.grounds import flats, planet
from tools.paint.lava import lava
from tools.paint.skies import cirrus, nebula

PICTURES: dict[str, Callable[[], Image.Image]] = {
    "cloud-sea.jpg": cloud_sea,
    "cumulus.png": cumulus,
    "planet.jpg": planet,
    "flats.jpg": flats,
    "lava.jpg": lava,
    "cirrus.jpg": cirrus,
    "nebula.jpg": nebula,
}
