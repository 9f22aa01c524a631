"""Replays as files.

A file is `MAGIC`, a version byte and one zlib stream, which holds a line of JSON and then three
tables of integers: runs of equal targets, keyframes and events. A table is stored as the changes
from row to row, column by column and low bytes first, which is what makes it compress well.
"""

import json
import zlib
from itertools import chain, repeat
from pathlib import Path
from typing import Annotated, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.errors import AskewError
from game.sim.replay import Keyframe, Replay
from game.sim.state import TICK_RATE, Event, EventKind, Outcome, Target
from game.store.files import write_atomically

MAGIC = b"ASKEWRUN"
VERSION = 1

MOST_BYTES = 8_000_000
MOST_TICKS = 3600 * TICK_RATE
MOST_KEYFRAMES = MOST_EVENTS = 100_000
MOST_UNPACKED_BYTES = 20_000_000
LARGEST_TARGET = 9000  # 90°, in a target's units
LARGEST_NUMBER = 50_000_000  # of steps, in any column: 100 km

# The size of a step in each column.
PLACE, SPEED, SPIN, TILT = 0.002, 0.02, 0.5, 0.5
KEYFRAME_STEPS = np.array([1, *[PLACE] * 3, *[SPEED] * 3, *[SPIN] * 3, TILT, TILT, 1])
EVENT_STEPS = np.array([1, 1, *[PLACE] * 3, 1, SPEED])
RUN_COLUMNS = 3  # the tick after its last, east and north
NO_ELEMENT = -1

EVENT_KINDS = {kind: kind for group in get_args(EventKind) for kind in get_args(group)}

Table = NDArray[np.int64]
Name = Annotated[str, Field(max_length=300, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]


class ReplayError(AskewError):
    pass


class _Header(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    level: Name
    hash: Name
    fired: list[Annotated[int, Field(ge=0)]] = Field(max_length=1000)
    outcome: Outcome | None
    kinds: list[Name] = Field(max_length=100)
    runs: int = Field(ge=0, le=MOST_TICKS)
    keyframes: int = Field(ge=1, le=MOST_KEYFRAMES)
    events: int = Field(ge=0, le=MOST_EVENTS)


def save_replay(path: Path, replay: Replay) -> None:
    try:
        write_atomically(path, encode(replay))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be written: {error.strerror}") from error


def load_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return decode(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise ReplayError(f"{path}: cannot be read: {error.strerror}") from error
    except ReplayError as error:
        raise ReplayError(f"{path}: {error}") from error


def encode(replay: Replay) -> bytes:
    kinds = sorted({event.kind for event in replay.events})
    keyframes = _in_steps(
        [
            (k.tick, *k.position, *k.velocity, *k.spin, *k.tilt, k.on_floor)
            for k in replay.keyframes
        ],
        KEYFRAME_STEPS,
    )
    keyframes[:, 1:4] -= _coasted(keyframes)
    events = _in_steps(
        [
            (kinds.index(kind), tick, *at, NO_ELEMENT if element is None else element, strength)
            for kind, tick, at, element, strength in replay.events
        ],
        EVENT_STEPS,
    )
    runs = _runs(replay.targets)
    header = {
        "level": replay.level_id,
        "hash": replay.level_hash,
        "fired": replay.fired_before,
        "outcome": replay.outcome,
        "kinds": kinds,
        "runs": len(runs),
        "keyframes": len(keyframes),
        "events": len(events),
    }
    line = json.dumps(header, separators=(",", ":")).encode("ascii") + b"\n"
    tables = b"".join(_packed(table) for table in (runs, keyframes, events))
    return MAGIC + bytes([VERSION]) + zlib.compress(line + tables)


def decode(data: bytes) -> Replay:
    line, _, packed = _contents(data).partition(b"\n")
    try:
        header = _Header.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        raise _damaged(f"{fault['loc'][0] if fault['loc'] else 'header'}: {fault['msg']}") from None
    runs, packed = _unpacked(packed, header.runs, RUN_COLUMNS)
    keyframes, packed = _unpacked(packed, header.keyframes, len(KEYFRAME_STEPS))
    events, packed = _unpacked(packed, header.events, len(EVENT_STEPS))
    targets = _targets(runs)
    return Replay(
        header.level,
        header.hash,
        tuple(dict.fromkeys(header.fired)),
        targets,
        _keyframes(keyframes, len(targets)),
        _events(events, header.kinds, len(targets)),
        header.outcome,
    )


def _contents(data: bytes) -> bytes:
    if not data.startswith(MAGIC) or len(data) == len(MAGIC):
        raise ReplayError("this is not an Askew replay")
    if data[len(MAGIC)] > VERSION:
        raise ReplayError("this replay is from a newer version of Askew")
    if len(data) > MOST_BYTES:
        raise ReplayError(f"this replay is larger than the limit of {MOST_BYTES // 10**6} MB")
    stream = zlib.decompressobj()
    try:
        contents = stream.decompress(data[len(MAGIC) + 1 :], MOST_UNPACKED_BYTES)
    except zlib.error:
        raise _damaged("it does not unpack") from None
    if stream.unconsumed_tail:
        raise ReplayError(
            f"this replay unpacks past the limit of {MOST_UNPACKED_BYTES // 10**6} MB"
        )
    if not stream.eof:
        raise _damaged("it is cut short")
    return contents


def _damaged(cause: str) -> ReplayError:
    return ReplayError(f"this replay is damaged ({cause})")


def _in_steps(rows: list[tuple[float, ...]], steps: NDArray[np.float64]) -> Table:
    return np.asarray(np.rint(np.array(rows).reshape(-1, len(steps)) / steps), np.int64)


def _coasted(keyframes: Table) -> Table:
    """How far the velocities alone would have carried the ball. Only the remainder is stored."""
    ticks, velocities = keyframes[:, :1], keyframes[:, 4:7]
    divisor = round(2 * TICK_RATE * PLACE / SPEED)
    moves = ((velocities[1:] + velocities[:-1]) * np.diff(ticks, axis=0) + divisor // 2) // divisor
    return np.vstack([np.zeros(3, np.int64), np.cumsum(moves, axis=0)])


def _packed(table: Table) -> bytes:
    changes = np.diff(table, axis=0, prepend=0).T
    folded = (changes << 1) ^ (changes >> 63)  # small negative numbers become small odd ones
    return np.ascontiguousarray(folded, "<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def _unpacked(packed: bytes, rows: int, columns: int) -> tuple[Table, bytes]:
    size = 4 * rows * columns
    if len(packed) < size:
        raise _damaged("a table is cut short")
    planes = np.frombuffer(packed, np.uint8, size).reshape(4, -1)
    folded = planes.T.copy().view("<u4").astype(np.int64).reshape(columns, rows)
    return np.cumsum((folded >> 1) ^ -(folded & 1), axis=1).T, packed[size:]


def _runs(targets: tuple[Target, ...]) -> Table:
    flat = np.fromiter(chain.from_iterable(targets), np.int64).reshape(-1, 2)
    lasts = np.flatnonzero(np.diff(flat, axis=0, append=flat[-1:] + 1).any(axis=1))
    return np.column_stack([lasts + 1, flat[lasts]])


def _targets(runs: Table) -> tuple[Target, ...]:
    lengths = np.diff(runs[:, 0], prepend=0)
    if (lengths < 1).any() or (abs(runs[:, 1:]) > LARGEST_TARGET).any():
        raise _damaged("its inputs are out of range")
    if lengths.sum() > MOST_TICKS:
        raise ReplayError("this replay is longer than the limit of an hour")
    held = zip(runs[:, 1].tolist(), runs[:, 2].tolist(), strict=True)
    return tuple(chain.from_iterable(map(repeat, held, lengths.tolist())))


def _keyframes(table: Table, ticks: int) -> tuple[Keyframe, ...]:
    if table[0, 0] < 0 or table[-1, 0] != ticks or (np.diff(table[:, 0]) < 1).any():
        raise _damaged("its keyframes do not match its inputs")
    table[:, 1:4] += _coasted(table)
    if (abs(table) > LARGEST_NUMBER).any():
        raise _damaged("its keyframes are out of range")
    return tuple(
        Keyframe(int(tick), (x, y, z), (vx, vy, vz), (sx, sy, sz), (east, north), bool(on_floor))
        for tick, x, y, z, vx, vy, vz, sx, sy, sz, east, north, on_floor in (
            table * KEYFRAME_STEPS
        ).tolist()
    )


def _events(table: Table, kinds: list[str], ticks: int) -> tuple[Event, ...]:
    kind_numbers, elements = table[:, 0], table[:, 5]
    if (
        ((kind_numbers < 0) | (kind_numbers >= len(kinds)) | (elements < NO_ELEMENT)).any()
        or (np.diff(table[:, 1], prepend=0, append=ticks) < 0).any()
        or (abs(table) > LARGEST_NUMBER).any()
    ):
        raise _damaged("its events are out of range")
    return tuple(
        Event(kind, int(tick), (x, y, z), None if element == NO_ELEMENT else int(element), strength)
        for number, tick, x, y, z, element, strength in (table * EVENT_STEPS).tolist()
        if (kind := EVENT_KINDS.get(kinds[int(number)]))  # a later version may know more kinds
    )
