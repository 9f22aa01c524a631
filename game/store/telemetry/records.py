"""Records: the flat JSON objects, one a line, that the log and its exports share."""

import json
import secrets
from base64 import b64encode
from datetime import UTC, datetime
from importlib import metadata
from itertools import count
from typing import Any

from game.level.catalogue import Course
from game.store.attempt import Circumstances

SCHEMA = 1
NOTE_LIMIT = 500  # characters
Record = dict[str, Any]


def random_id(letter: str) -> str:
    # The letter keeps a spreadsheet from reading an id as a number.
    return letter + secrets.token_hex(6)


def as_line(record: Record) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode("ascii") + b"\n"


def as_text(data: bytes) -> str:
    return b64encode(data).decode("ascii")


class Sitting:
    """Stamps the records of one run of the game. `sitting` and `seq` tell any two records apart."""

    def __init__(self, tester: str) -> None:
        self.tester = tester
        self.id = random_id("s")
        self._game = metadata.version("askew")
        self._numbers = count()

    def stamp(self, kind: str, when: float, fields: Record) -> Record:
        utc = datetime.fromtimestamp(when, UTC).isoformat(timespec="milliseconds")
        return {
            "schema": SCHEMA,
            "type": kind,
            "game": self._game,
            "tester": self.tester,
            "sitting": self.id,
            "seq": next(self._numbers),
            "utc": utc.replace("+00:00", "Z"),
            **dict.fromkeys(("level", "level_hash", "round", "mode", "assists", "device")),
            **fields,
        }


def circumstance_fields(level_hash: str, circumstances: Circumstances) -> Record:
    return {
        "level": circumstances.level_id,
        "level_hash": level_hash,
        "round": circumstances.round,
        "mode": circumstances.mode,
        "assists": sorted(circumstances.assists),
        "device": circumstances.device,
    }


def course_fields(course: Course) -> Record:
    return {
        "course": course.id,
        "course_name": course.name,
        "levels": [level.id for level in course.levels],
    }


def standing_fields(course: Course | None, circumstances: Circumstances) -> Record:
    """Where in its course a level lies. Extra levels follow the finish, so are a course apart."""
    if course and circumstances.mode != "practice":
        for course_id, levels in (course.id, course.levels), (f"{course.id}-extra", course.extras):
            ids = [level.id for level in levels]
            if circumstances.level_id in ids:
                number = ids.index(circumstances.level_id) + 1
                return {"course": course_id, "level_number": number, "course_levels": len(ids)}
    return {"course": None, "level_number": None, "course_levels": None}
