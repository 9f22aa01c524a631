import pytest

from game.store.career import Career
from tests.store.attempts import course_of


@pytest.fixture
def launch():
    """Opens the save, as a start of the game does."""
    opened = []

    def launch(campaign=None):
        opened.append(Career(campaign or [course_of()]))
        return opened[-1]

    yield launch
    for career in opened:
        career.close()


@pytest.fixture
def career(launch):
    return launch()
