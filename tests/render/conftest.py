import pytest

from game.render.offscreen import Studio
from game.render.quality import Graphics
from tests.render.scenes import SIZE


@pytest.fixture(scope="module")
def shared_studio():
    with Studio(SIZE) as studio:
        yield studio


@pytest.fixture
def studio(shared_studio):
    shared_studio.renderer.configure(Graphics())
    shared_studio.renderer.picked = None
    return shared_studio
