"""Notices that a level, or a mesh that it uses, has been saved."""

from contextlib import suppress
from math import inf
from pathlib import Path

from game.errors import AskewError
from game.level.built import Level
from game.level.load import Memory, load_level

# A file may be caught half written, or locked on Windows. It is broken only if it fails again.
SETTLE_SECONDS = 0.15
SEARCH_SECONDS = 0.5
MESH_SUFFIXES = (".obj", ".gltf", ".glb", ".bin")

Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Asks for the files' dates each frame, which is at once and works on every kind of drive."""

    def __init__(self, path: Path) -> None:
        """Raises `LevelError` if there is no good version to begin with."""
        self.path = path
        self._files = [path]
        self._memory = Memory()
        self._stamps = self._stamped()
        self._since_search = 0.0
        self._retry_in = inf  # seconds
        self.error: str | None = None  # what is wrong with the latest save
        self.level = self._load()

    def poll(self, seconds: float) -> Level | None:
        """The level, if a good new version has just been saved."""
        self._retry_in -= seconds
        if self.error:
            self._since_search += seconds
            if self._since_search >= SEARCH_SECONDS:
                self._watch_meshes_nearby()
        stamps = self._stamped()
        saved = stamps != self._stamps
        if not saved and self._retry_in > 0:
            return None
        self._stamps, self._retry_in = stamps, inf
        try:
            self.level = self._load()
        except AskewError as error:
            if saved:
                self._retry_in = SETTLE_SECONDS
            else:
                self.refuse(error)
            return None
        self.error = None
        return self.level

    def refuse(self, error: AskewError) -> None:
        """The latest save cannot be used."""
        self.error = str(error)

    def _load(self) -> Level:
        level = load_level(self.path, playable=True, memory=self._memory)
        self._files = list(dict.fromkeys([self.path, *map(self.path.parent.joinpath, level.files)]))
        # A date taken before the load stays, in case the file was saved again during it.
        self._stamps = {path: self._stamps.get(path, now) for path, now in self._stamped().items()}
        return level

    def _watch_meshes_nearby(self) -> None:
        """A broken save may name a mesh that no good version did, or that is yet to be made."""
        self._since_search = 0.0
        nearby = (path for pattern in ("*", "*/*") for path in self.path.parent.glob(pattern))
        meshes = (path for path in nearby if path.suffix.lower() in MESH_SUFFIXES)
        self._files = list(dict.fromkeys([*self._files, *meshes]))

    def _stamped(self) -> Stamps:
        stamps = {}
        for path in self._files:
            with suppress(OSError):  # editors that save by renaming leave a moment with no file
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps
