"""The 3D picture behind every screen, at the tier that the settings or the machine call for."""

from collections.abc import Sequence
from typing import NamedTuple

from game.level.built import Level
from game.options import Settings
from game.play.frame import Frame
from game.render.quality import Graphics, Quality, TierChooser
from game.render.renderer import Ghost, Renderer
from game.render.window import Window

_MOST_ASIDE = 0.8  # further would put the ball off the edge
_TIERS: dict[str, Quality] = {"low": "low", "medium": "medium", "high": "high"}


class Scene(NamedTuple):
    level: Level
    frame: Frame
    seconds: float  # that have passed in it since the last frame
    music: str
    ghosts: Sequence[Ghost] = ()
    live: bool = False  # the ball is heard
    time_left: float | None = None  # while the clock runs
    backdrop: bool = False  # nobody plays it, so a quick start matters more than a later hitch


class Stage:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window = window
        self._chooser = TierChooser(window.ctx.info["GL_RENDERER"])
        self._settings = settings
        self._level: Level | None = None
        self._drew = False  # since the last measurement
        self.renderer = Renderer(window.ctx, self._graphics())

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.renderer.configure(self._graphics())

    def load(self, level: Level, draft: bool = False) -> None:
        if level is not self._level:
            self._level = None  # in case its theme is refused
            self.renderer.load(level, draft=draft)
            self._level = level

    def unload(self) -> None:
        """Frees the level's picture. It is built again if that level is drawn again."""
        self._level = None
        self.renderer.unload()

    def draw(self, scene: Scene, covered: float = 0.0) -> None:
        """The ball is kept clear of the share of the window that is `covered` on the left."""
        self.load(scene.level)
        frame, self._drew = scene.frame, True
        self.renderer.react(frame.events)
        self.renderer.draw(
            self._window.target,
            frame.moment,
            frame.view,
            scene.seconds,
            scene.ghosts,
            min(covered, _MOST_ASIDE),
            rehearse=not scene.backdrop,
        )

    def measure(self, frame_seconds: float) -> Quality | None:
        """Tries the tiers while none has been chosen, and returns the choice once it is made."""
        drew, self._drew = self._drew, False
        if self._chosen() or not drew:
            return None
        self._chooser.note(frame_seconds)
        self.renderer.configure(self._graphics())
        return self._chooser.quality if self._chooser.settled else None

    def release(self) -> None:
        self.renderer.release()

    def _chosen(self) -> Quality | None:
        return _TIERS.get(self._settings.quality) or _TIERS.get(self._settings.measured_quality)

    def _graphics(self) -> Graphics:
        settings = self._settings
        quality = self._chosen() or self._chooser.quality
        return Graphics(quality, settings.render_scale, settings.flashes, settings.fringing)
