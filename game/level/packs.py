"""Unpacks a zipped course into the user's cache, where its levels are ordinary files."""

import shutil
import zlib
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from game.level import limits
from game.level.problems import LevelError, Problem
from game.paths import home

_USEFUL = (".json", ".replay", ".obj", ".gltf", ".glb", ".bin")


def unpacked(pack: Path) -> Path:
    """The folder of its contents, which is made afresh whenever the pack changes."""
    try:
        about = pack.stat()
        versions = home() / "cache" / "packs" / sha256(bytes(pack.resolve())).hexdigest()[:16]
        folder = versions / f"{about.st_size}-{about.st_mtime_ns}" / pack.stem
        if not folder.exists():
            shutil.rmtree(versions, ignore_errors=True)
            folder.parent.mkdir(parents=True, exist_ok=True)  # Windows keeps what is open
            # It appears whole or not at all, even if the game is closed half way.
            with TemporaryDirectory(dir=versions) as scratch:
                _extract(pack, Path(scratch) / "pack")
                (Path(scratch) / "pack").rename(folder)
    except (OSError, BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise LevelError(Problem(f"cannot be unpacked: {error}", file=str(pack))) from error
    return folder


def _extract(pack: Path, folder: Path) -> None:
    with ZipFile(pack) as archive:
        members = [m for m in archive.infolist() if m.filename.lower().endswith(_USEFUL)]
        if len(members) > limits.PACK_FILES:
            raise ValueError(f"it is over the limit of {limits.PACK_FILES:,} files")
        if sum(member.file_size for member in members) > limits.PACK_BYTES:
            raise ValueError(f"it is over the limit of {limits.PACK_BYTES // 1_000_000} MB")
        folder.mkdir()
        # This drops ".." and drive names, makes no links, and stops at each file's stated size.
        archive.extractall(folder, members)
