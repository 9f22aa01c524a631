"""Times the report on made-up exports: `python -m tools.report.benchmark TESTERS`.

Each tester sends 500 attempts over 25 levels, with the replays and levels that a real export
carries: about 1.4 MB.
"""

import json
import time
from math import sin
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from game.level.catalogue import find_level
from game.level.load import load_level
from game.store.telemetry.folder import KEPT_FAILURES
from game.store.telemetry.levels import level_fields
from game.store.telemetry.records import Record, Sitting, as_line, as_text, random_id
from tools.measure.memory import peak_memory_mb
from tools.report.page import write_report

ORIGINALS = 25  # further testers repeat these under new ids, which is far quicker to write
LEVELS = 25
ATTEMPTS = 20  # on each level
PATH_POINTS = 24
REPLAY_BYTES = 3000
BEGINS = 1.8e9  # on the computer's clock, in seconds


def write_exports(folder: Path, testers: int) -> None:
    random = Random(0)
    level = level_fields(load_level(find_level("simple/03").path))
    ends = [_attempt(random) for _ in range(997)]
    originals = [Sitting(random_id("t")) for _ in range(min(testers, ORIGINALS))]
    exports = [_export(sitting, level, ends, random) for sitting in originals]
    for tester in range(testers):
        sitting, export = originals[tester % ORIGINALS], exports[tester % ORIGINALS]
        for old in sitting.tester, sitting.id:
            export = export.replace(old.encode(), random_id(old[0]).encode())
        (folder / f"{tester}.jsonl").write_bytes(export)


def _export(sitting: Sitting, level: Record, ends: list[Record], random: Random) -> bytes:
    records, device = [], random.choice(("controller", "mouse"))
    for number in range(1, LEVELS + 1):
        where: Record = {"level": f"made-up/{number}", "level_hash": f"{number:032x}"}
        where |= {"mode": "gauntlet", "device": device, "assists": []}
        where |= {"course": "made-up", "level_number": number, "course_levels": LEVELS}
        now = BEGINS + number
        for left in reversed(range(ATTEMPTS)):
            records.append(sitting.stamp("attempt_start", now, where))
            records.append(sitting.stamp("attempt", now, where | random.choice(ends)))
            if left < KEPT_FAILURES:
                replay = as_text(random.randbytes(REPLAY_BYTES))
                kept = {"attempt_seq": records[-1]["seq"], "replay": replay}
                records.append(sitting.stamp("replay", now, where | kept))
        records.append(sitting.stamp("level", now, where | level))
    return b"".join(map(as_line, records))


def _attempt(random: Random) -> Record:
    length, sway = random.uniform(5, 60), random.uniform(-2, 2)
    shares = [step / PATH_POINTS for step in range(PATH_POINTS)]
    fields: Record = {
        "outcome": random.choice(("goal", "fall", "fall", "fall", "retry", "timeout")),
        "seconds": round(length / 4, 3),
        "fresh": True,
        "holds_artifact": random.random() < 0.2,
        "sections": ["one", "two", "three"][: int(length // 16)],
        "section_times": [1.5, 4.25, 7.125][: int(length // 16)],
        "switches": [],
        "switch_times": [],
        "part": f"parts[{int(length // 10)}]",
        "path": [[round(sway * sin(9 * s), 1), round(length * s, 1), 0.5] for s in shares],
    }
    for frame in "floor", "part", "rest":
        fields |= {f"{frame}_x": round(sway, 2), f"{frame}_y": round(length, 2), f"{frame}_z": 0.0}
    return fields


def main(testers: int = typer.Argument(20, min=1)) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_exports(folder, testers)
        size = sum(file.stat().st_size for file in folder.iterdir())
        began, worked = time.perf_counter(), time.process_time()
        findings = write_report([folder], folder / "report.html")
        figures = {
            "attempts": findings.populations["ordinary"].attempts,
            "input_mb": round(size / 1e6),
            "seconds": round(time.perf_counter() - began, 1),
            "cpu_seconds": round(time.process_time() - worked, 1),
            "peak_mb": peak_memory_mb(),
        }
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
