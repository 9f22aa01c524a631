"""The music, by the name that the game asks for. `score.py` explains the notation."""

from tools.synth.scores import magma, menu, satellite, skyscraper, slate, wireframe

SCORES = {
    "menu": menu.SCORE,
    "skyscraper": skyscraper.SCORE,
    "wireframe": wireframe.SCORE,
    "satellite": satellite.SCORE,
    "slate": slate.SCORE,
    "magma": magma.SCORE,
}
