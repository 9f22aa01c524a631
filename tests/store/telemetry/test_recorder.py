import getpass
import subprocess
import sys
import threading
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import AskewError
from game.store.replay_file import decode
from game.store.telemetry import folder, recorder
from game.store.telemetry.recorder import Telemetry
from tests.store.telemetry.playing import ORDINARY, TOUR, a_clear, a_fall, pier, play, read


def under(attempt, **circumstances):
    return replace(attempt, circumstances=replace(attempt.circumstances, **circumstances))


def exported():
    with Telemetry(enabled=False) as telemetry:
        return telemetry.export()


def test_a_sitting_is_recorded_from_start_to_end():
    with Telemetry() as telemetry:
        telemetry.course_opened(TOUR)
        telemetry.attempt_started(pier(), ORDINARY)
        play(telemetry, a_fall(), a_clear())
        telemetry.note(pier(), ORDINARY, 4, " Nice view ")
        telemetry.course_finished()
    records = read(exported())
    assert [record["type"] for record in records] == [
        *("export", "sitting_start", "course", "attempt_start", "attempt", "attempt_start"),
        *("attempt", "note", "course_finished", "sitting_end", "replay", "level"),
    ]
    expected = {"schema": 1, "level": "tour/pier", "level_hash": pier().hash, "round": None}
    expected |= {"mode": "gauntlet", "assists": [], "device": "mouse", "outcome": "fall"}
    expected |= {"course": "tour", "level_number": 1, "course_levels": 2}
    assert records[4].items() >= expected.items()
    assert (records[7]["rating"], records[7]["text"]) == (4, "Nice view")
    assert len({record["tester"] for record in records}) == 1


def test_nothing_names_the_player_or_their_computer(home):
    with Telemetry() as telemetry:
        play(telemetry, a_fall())
    for record in read(exported()):
        text = str({**record, "replay": None, "source": None})
        assert str(home.parent) not in text
        assert f"'{getpass.getuser()}'" not in text


def test_the_frame_does_not_wait_for_the_work(monkeypatch):
    gate, work = threading.Event(), recorder.attempt_fields
    monkeypatch.setattr(recorder, "attempt_fields", lambda a: gate.wait(10) and work(a))
    with Telemetry() as telemetry:
        play(telemetry, a_fall())
        gate.set()
    assert len(read(exported(), "attempt")) == 1


def test_off_writes_nothing_and_takes_effect_at_once(home):
    with Telemetry(enabled=False) as telemetry:
        telemetry.course_opened(TOUR)
        play(telemetry, a_fall())
        with pytest.raises(AskewError, match="Nothing has been recorded"):
            telemetry.export()
        assert not home.exists()
        telemetry.enabled = True
        play(telemetry, a_clear())
        telemetry.enabled = False
        play(telemetry, a_fall())
    assert [(r["outcome"], r["course"]) for r in read(exported(), "attempt")] == [("goal", "tour")]


def test_delete_removes_everything_and_the_tester_is_someone_new(home):
    with Telemetry() as telemetry:
        play(telemetry, a_fall())
        before = read(telemetry.export())[0]["tester"]
        telemetry.delete()
    assert not (home / "telemetry").exists()
    with Telemetry() as telemetry:
        assert read(telemetry.export())[0]["tester"] != before


def test_the_last_three_failures_are_kept_and_a_quick_exit_displaces_none():
    fall = a_fall()
    left = replace(fall, ending="quit", state=fall.state._replace(footing=None))
    with Telemetry() as telemetry:
        play(telemetry, *[fall] * 5, left, a_clear(), under(fall, mode="practice"))
    path = exported()
    falls = [r["seq"] for r in read(path, "attempt") if r["outcome"] == "fall"]
    replays = read(path, "replay")
    assert [replay["attempt_seq"] for replay in replays] == falls[2:]
    assert decode(b64decode(replays[0]["replay"])).targets == fall.replay.targets


def test_a_round_writes_a_file_that_holds_only_that_round():
    with Telemetry() as telemetry:
        play(telemetry, a_fall())
        assert telemetry.close() == []
    with Telemetry() as telemetry:
        play(telemetry, under(a_clear(), mode="playtest", round="../Week 1"), a_fall())
        [path] = telemetry.close()
    assert path.name.startswith("week-1-t")
    assert [attempt["outcome"] for attempt in read(path, "attempt")] == ["goal"]
    assert len(read(path, "sitting_start")) == len(read(path, "sitting_end")) == 1
    assert read(path, "level")[0]["source"]


def test_the_files_of_a_level_met_only_in_practice_are_not_sent():
    with Telemetry() as telemetry:
        play(telemetry, under(a_fall(), mode="practice"))
    [level] = read(exported(), "level")
    assert level["source"] is None
    assert level["outline"]["shapes"]


def test_a_kill_loses_only_the_attempt_in_progress(home):
    script = """if True:
        import os
        from game.store.telemetry.recorder import Telemetry
        from tests.store.telemetry.playing import *
        telemetry = Telemetry()
        play(telemetry, a_fall(), a_fall())
        telemetry.attempt_started(pier(), ORDINARY)
        telemetry._worker.submit(os._exit, 9).result()
    """
    root = Path(__file__).parents[3]
    assert subprocess.run([sys.executable, "-c", script], cwd=root, timeout=60).returncode == 9
    [log] = (home / "telemetry" / "log").iterdir()
    with log.open("ab") as file:
        file.write(b'{"schema":1,"type":"attem')
    with Telemetry() as telemetry:
        play(telemetry, a_clear())
    path = exported()
    assert [attempt["outcome"] for attempt in read(path, "attempt")] == ["fall", "fall", "goal"]
    assert read(path, "export")[0]["torn_lines"] == 1


def test_disk_use_is_bounded_and_the_newest_is_kept(home, monkeypatch):
    assert sum(folder.BUDGETS.values()) + 10 * folder.SEGMENT <= folder.DISK_LIMIT_MB * 10**6
    monkeypatch.setattr(folder, "SEGMENT", 4000)
    monkeypatch.setitem(folder.BUDGETS, "log", 25_000)
    with Telemetry() as telemetry:
        play(telemetry, *[a_clear()] * 80, a_fall())
    assert sum(path.stat().st_size for path in (home / "telemetry/log").iterdir()) < 30_000
    attempts = read(exported(), "attempt")
    assert 5 < len(attempts) < 40
    assert attempts[-1]["outcome"] == "fall"


def test_a_folder_that_cannot_be_written_is_told_once_and_play_goes_on(home):
    home.write_text("in the way", encoding="utf-8")
    with Telemetry() as telemetry:
        play(telemetry, a_fall(), a_fall())
    assert [notice.text for notice in telemetry.notices()] == [recorder.NOT_WRITTEN]


def test_two_copies_of_the_game_lose_nothing():
    with Telemetry() as one, Telemetry() as other:
        for _ in range(5):
            play(one, a_clear())
            play(other, a_clear())
    assert len({(r["sitting"], r["seq"]) for r in read(exported(), "attempt")}) == 10
