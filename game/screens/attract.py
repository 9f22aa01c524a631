"""Levels that play themselves behind the menus."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.audio.library import MENU_MUSIC
from game.camera.options import CameraOptions
from game.errors import AskewError
from game.level.catalogue import LevelRef, proof_path, shipped_courses
from game.play.playback import Playback
from game.screens.stage import Scene
from game.sim.simulation import Simulation
from game.store.replay_file import load_replay

if TYPE_CHECKING:
    from game.screens.app import App

_SHOWN_UNREACHED = 4  # of the first course's levels; the rest would spoil their solutions
_DISTANCE = 6.0
_NOTICE = 2.0  # seconds before a run ends at which the next level is wanted


class Attract:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._refs = self._programme()
        self._next = next(self._refs, None)
        self._simulation: Simulation | None = None
        self._playback: Playback | None = None
        self._begun = False

    @property
    def upcoming(self) -> LevelRef | None:
        """The next level, once it is nearly due."""
        playback = self._playback
        return self._next if playback and playback.time > playback.seconds - _NOTICE else None

    def scene(self, seconds: float, may_cut: bool) -> Scene | None:
        """Without `may_cut` the same level plays again, as loading another would stall a menu."""
        if not self._begun:
            self._begun = True
            self._load_next()
        elif self._playback and self._playback.over:
            if may_cut:
                self._load_next()
                self._app.wipe.start()
            else:
                self._playback.seek(0.0)
        if not (self._playback and self._simulation):
            return None
        own = self._app.camera
        self._playback.options = CameraOptions(
            _DISTANCE, field_of_view=own.field_of_view, drawn_tilt=own.drawn_tilt
        )
        frame = self._playback.advance(seconds)
        return Scene(self._simulation.level, frame, seconds, MENU_MUSIC, backdrop=True)

    def close(self) -> None:
        if self._simulation:
            self._simulation.close()
        self._simulation = self._playback = None

    def _programme(self) -> Iterator[LevelRef]:
        refs = [ref for course in shipped_courses() for ref in course.levels]
        refs = [ref for ref in refs if proof_path(ref.path).exists()]
        while refs:
            for index, ref in enumerate(refs):
                if index < _SHOWN_UNREACHED or self._app.career.progress.level(ref.id).cleared:
                    yield ref

    def _load_next(self) -> None:
        self.close()
        ref, self._next = self._next, next(self._refs, None)
        if ref:
            try:
                replay = load_replay(proof_path(ref.path))
                level = self._app.preloader.take(ref.path)
                self._app.stage.load(level)
            except AskewError as error:
                self._app.tell(str(error))
                return
            self._simulation = Simulation(level)
            self._playback = Playback(self._simulation, replay)
