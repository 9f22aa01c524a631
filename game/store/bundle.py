"""A few named files in one zip. Bundles come from strangers, so reading one trusts nothing."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.errors import AskewError
from game.level.built import Level

LEVEL_FILE = "level.json"
FILE_LIMIT = 1000
SIZE_LIMIT = 64 * 10**6  # bytes, packed or unpacked
NAME_LIMIT = 160  # characters, so that the whole path fits on Windows
SUFFIXES = (".json", ".obj", ".mtl", ".gltf", ".glb", ".bin")  # data only: nothing that runs

# A folder's or file's name that means the same on every system, and is never "." or "..".
_STEP = re.compile(r'[^\x00-\x1f\x7f\\/:*?"<>|]*[^\x00-\x20\x7f\\/:*?"<>|.]')


class BundleError(AskewError):
    pass


def files_of(level: Level) -> dict[str, bytes]:
    """What a level was loaded from, with its own file as `LEVEL_FILE`."""
    return {
        name if index else LEVEL_FILE: content
        for index, (name, content) in enumerate(level.files.items())
    }


def pack(files: Mapping[str, bytes], limit: int = SIZE_LIMIT) -> bytes:
    """The same files always give the same bytes: no date or owner goes in."""
    _check([(name, len(content)) for name, content in files.items()], limit)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes, limit: int = SIZE_LIMIT) -> dict[str, bytes]:
    """The files, in the order packed, under names that are safe to join to a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check([(entry.filename, entry.file_size) for entry in entries], limit)
            return {entry.filename: _read(archive, entry) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise BundleError("it is damaged, or is some other kind of file") from error


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def slug(text: str, length: int = 40) -> str:
    """Any text as part of a file's name. Different texts may share one."""
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:length].strip("-") or "unnamed"


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Only these methods, read with a size, inflate no further than the entry declares.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BundleError(f"{entry.filename!r} is compressed in an unknown way")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _check(entries: list[tuple[str, int]], limit: int) -> None:
    if len(entries) > FILE_LIMIT:
        raise BundleError(f"it holds more than {FILE_LIMIT} files")
    if sum(size for _, size in entries) > limit:
        raise BundleError(f"it holds more than {limit / 10**6:g} MB")
    folders = {str(up) for name, _ in entries for up in PurePosixPath(name.casefold()).parents}
    seen = set()
    for name, _ in entries:
        if len(name) > NAME_LIMIT or not all(map(_plain, name.split("/"))):
            raise BundleError(f"{name[:NAME_LIMIT]!r} is not a plain name inside its own folder")
        if not name.lower().endswith(SUFFIXES):
            raise BundleError(f"{name!r} is not a level or a mesh")
        if name.casefold() in seen or name.casefold() in folders:
            raise BundleError(f"it holds {name!r} twice")
        seen.add(name.casefold())


def _plain(step: str) -> bool:
    return bool(_STEP.fullmatch(step)) and not PureWindowsPath(step).is_reserved()
