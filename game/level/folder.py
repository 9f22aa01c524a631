"""The only files that a level may read: those in its own folder, or below it."""

from pathlib import Path, PureWindowsPath

from game.level import limits
from game.level.problems import quoted, unknown
from game.level.source import read_limited


class Folder:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.files: dict[str, bytes] = {}  # all that has been read, by its name in the folder

    def read(self, name: str) -> bytes:
        """Raises ValueError with a cause fit to show."""
        written = PureWindowsPath(name)  # which takes either slash, on every system
        if self._path is None:
            raise ValueError(f"{quoted(name)} cannot be read, as this level has no folder")
        if written.anchor or ".." in written.parts or "\0" in name:
            raise ValueError(f"{quoted(name)} is outside the level's own folder")
        key = written.as_posix()
        if key not in self.files:
            self.files[key] = self._fetch(self._path, key)
            if sum(map(len, self.files.values())) > limits.MESH_BYTES:
                raise ValueError(f"meshes are over the limit of {limits.MESH_BYTES // 10**6} MB")
        return self.files[key]

    def _fetch(self, folder: Path, name: str) -> bytes:
        try:
            path = (folder / name).resolve()
            if not path.is_relative_to(folder.resolve()):
                raise ValueError(f"{quoted(name)} is a link to outside the level's own folder")
            if not path.exists():
                beside = [other.name for other in path.parent.glob(f"*{path.suffix}")]
                raise ValueError(f"missing file: {unknown('file', path.name, beside)}")
        except (OSError, RuntimeError):
            raise ValueError(f"{quoted(name)} cannot be read") from None
        return read_limited(path, limits.MESH_BYTES)
