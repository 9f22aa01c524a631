"""Playtest rounds: chosen levels in one file, which a tester's game opens as a course."""

import json
import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from game.errors import AskewError
from game.level.built import Level
from game.level.catalogue import Course, LevelRef
from game.level.load import LevelError, load_level
from game.paths import home
from game.store import bundle

ROUND_SUFFIX = ".askew"
FORMAT = 1
LEVEL_LIMIT = 100
NAME_LIMIT = 60  # characters
MANIFEST = "round.json"

_Line = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\p{Cc}]+$")]


class RoundError(AskewError):
    pass


class Round(NamedTuple):
    name: str
    course: Course  # its levels keep the designer's ids, so that reports can compare versions


class _Manifest(BaseModel):
    format: int
    name: Annotated[_Line, Field(max_length=NAME_LIMIT)]
    # The files of the nth level are in the folder named n.
    levels: list[Annotated[_Line, Field(max_length=200)]] = Field(
        min_length=1, max_length=LEVEL_LIMIT
    )


def pack_round(name: str, levels: Sequence[tuple[str, Level]]) -> bytes:
    """`levels` pairs each level with its id, in the order of play."""
    written = {"format": FORMAT, "name": name, "levels": [level_id for level_id, _ in levels]}
    files = {MANIFEST: json.dumps(written, indent=2).encode("ascii")}
    for number, (_, level) in enumerate(levels, start=1):
        files |= {f"{number}/{file}": data for file, data in bundle.files_of(level).items()}
    try:
        _manifest(files[MANIFEST])
        return bundle.pack(files)
    except (RoundError, bundle.BundleError) as error:
        raise RoundError(f"The round cannot be packed: {error}.") from error


def open_round(path: Path) -> Round:
    """Checks every level, and keeps the round in the user's folder."""
    try:
        with path.open("rb") as file:
            data = file.read(bundle.SIZE_LIMIT + 1)
        if len(data) > bundle.SIZE_LIMIT:
            raise RoundError(f"it is larger than {bundle.SIZE_LIMIT // 10**6} MB")
        files = bundle.unpack(data)
        if MANIFEST not in files:
            raise RoundError(f"it has no {MANIFEST}")
        manifest = _manifest(files[MANIFEST])
        # Packed again with other levels, it is another course, to be played from its start.
        folder = _shelf() / f"round-{bundle.slug(manifest.name)}-{sha256(data).hexdigest()[:8]}"
        _install(files, manifest, folder)
    except (RoundError, bundle.BundleError) as error:
        raise RoundError(f"{path.name} cannot be opened as a playtest round: {error}.") from error
    except OSError as error:
        raise RoundError(f"{path} cannot be opened: {error.strerror}.") from error
    return _round(manifest, folder)


def opened_rounds() -> list[Round]:
    """The latest of each name, newest first."""
    rounds: dict[str, Round] = {}
    manifests = _shelf().glob(f"round-*/{MANIFEST}")
    for file in sorted(manifests, key=lambda file: file.stat().st_mtime_ns, reverse=True):
        try:
            manifest = _manifest(file.read_bytes())
        except (RoundError, OSError):  # opening its file again mends it
            continue
        rounds.setdefault(manifest.name, _round(manifest, file.parent))
    return list(rounds.values())


def _shelf() -> Path:
    return home() / "rounds"


def _manifest(data: bytes) -> _Manifest:
    try:
        manifest = _Manifest.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"]
        if first["type"] == "string_pattern_mismatch":
            reason = "it should be one line of text"
        raise RoundError(f"{'.'.join(map(str, first['loc'])) or MANIFEST}: {reason}") from error
    if manifest.format > FORMAT:
        raise RoundError("it was made by a newer Askew, so this one needs updating")
    for level_id in manifest.levels:
        if manifest.levels.count(level_id) > 1:
            raise RoundError(f"it has the level {level_id} twice")
    return manifest


def _install(files: dict[str, bytes], manifest: _Manifest, folder: Path) -> None:
    """The folder appears whole, with every level playable, or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "round"
        bundle.write_files(files, draft)
        for level in _round(manifest, draft).course.levels:
            try:
                load_level(level.path, playable=True)
            except LevelError as error:
                reason = str(error).replace(str(level.path), level.id)
                raise RoundError(f"level {level.number} is not playable:\n{reason}") from error
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)


def _round(manifest: _Manifest, folder: Path) -> Round:
    levels = tuple(
        LevelRef(level_id, folder / str(number) / bundle.LEVEL_FILE, folder.name, number)
        for number, level_id in enumerate(manifest.levels, start=1)
    )
    return Round(manifest.name, Course(folder.name, manifest.name, levels))
