"""What every screen is. A screen knows only the screens that it opens, and leaves by `app.pop`."""

from typing import TYPE_CHECKING

from game.input.actions import InputMode
from game.input.frame import InputFrame
from game.render.canvas import Canvas
from game.screens.stage import Scene

if TYPE_CHECKING:
    from game.screens.app import App


class Screen:
    input_mode: InputMode = "menu"
    panel = 0.0  # how far the dark panel reaches from the left, in canvas units

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0  # seconds since it last came to the top

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""

    def update(self, given: InputFrame, seconds: float) -> None:
        """Once a frame while on top. The pointer is in canvas units."""

    def scene(self, seconds: float) -> Scene | None:
        """What to show in 3D. None leaves that to the screens beneath."""
        return None

    def draw(self, canvas: Canvas) -> None:
        """Once a frame while on top."""

    def leave(self) -> None:
        """It has left the stack, perhaps because the game is closing."""
