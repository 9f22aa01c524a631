import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.store import files, notices
from game.store.replay_file import MAGIC
from game.store.settings import SettingsStore
from tests.store.attempts import attempt

OTHER_COPY = [sys.executable, "-m", "tests.store.other_copy"]
ROOT = Path(__file__).parents[2]


def saved(career, *attempts):
    for each in attempts:
        career.record(each)
    career.close()
    return [notice.text for notice in career.notices()]


@pytest.mark.skipif(sys.platform != "linux", reason="forks, which is safe only on Linux")
def test_a_kill_at_any_point_of_a_save_leaves_the_old_record_or_the_new(
    tmp_path, monkeypatch, launch
):
    subprocess.run([*OTHER_COPY, "die", tmp_path / "kills"], cwd=ROOT, check=True, timeout=300)
    outcomes = []
    for home in (tmp_path / "kills").iterdir():
        monkeypatch.setenv("ASKEW_HOME", str(home))
        career = launch()
        best = career.progress.level("simple/a").best
        outcomes.append((best, career.best_replay("simple/a", "v1").seconds))
        assert saved(career, attempt(seconds=10)) == []
        assert launch().progress.level("simple/a").best == 10
        assert not list(home.glob("*.draft"))
    assert len(outcomes) > 30
    assert set(outcomes) == {(12, 12), (12, 11), (11, 11)}


def test_two_copies_running_together_lose_no_record(launch):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    with (
        subprocess.Popen([*OTHER_COPY, "clear", "quick", "12"], **pipes) as one,
        subprocess.Popen([*OTHER_COPY, "clear", "slow", "12"], **pipes) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.close()
    career = launch()
    assert sum(record.cleared for record in career.progress.levels.values()) == 25
    assert career.progress.tally("clears") == 48
    assert career.progress.level("simple/a").best == 8.5
    assert career.best_replay("simple/a", "v1").seconds == 8.5


def test_a_copy_that_is_behind_never_undoes_a_better_time(launch):
    one, other = launch(), launch()
    saved(one, attempt(seconds=8, artifact=True))
    saved(other, attempt(seconds=15))
    for career in (other, launch()):
        record = career.progress.level("simple/a")
        assert (record.best, record.artifact, record.attempts) == (8, True, 2)
        assert career.best_replay("simple/a", "v1").seconds == 8


def test_a_clear_never_waits_for_the_disk(career, launch, monkeypatch):
    disk_answers = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk_answers.wait(30))
    assert career.record(attempt(seconds=12)).best_time
    assert career.record(attempt(seconds=11)).best_time
    assert launch().progress.levels == {}
    disk_answers.set()
    career.close()
    assert launch().progress.level("simple/a").best == 11


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "a key changed": lambda data: data.replace(b"times", b"tymes"),
    "a time of NaN": lambda data: data.replace(b"12.0", b"NaN"),
    "not an object": lambda data: b"[1]",
    "nested without end": lambda data: b"[" * 100_000,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=list(DAMAGE))
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_used(home, launch, damage):
    saved(launch(), attempt(seconds=12))
    file = home / "progress.json"
    file.write_bytes(damaged := damage(file.read_bytes()))
    career = launch()
    assert career.progress.level("simple/a").best == 12
    assert saved(career) == [notices.RESTORED]
    assert (home / "progress.json.damaged").read_bytes() == damaged
    assert saved(launch()) == []


def test_with_no_good_copy_play_starts_afresh_and_no_damaged_file_is_overwritten(home, launch):
    home.mkdir()
    for junk in (b"first", b"second"):
        for name in ("progress.json", "progress.backup.json"):
            (home / name).write_bytes(junk)
        assert set(saved(launch(), attempt())) == {notices.SET_ASIDE}
    assert {file.read_bytes() for file in home.glob("progress.json.dam*")} == {b"first", b"second"}


def test_damaged_settings_are_restored_too(home):
    store = SettingsStore()
    store.change(minimap=True)
    store.close()
    (home / "settings.json").write_bytes(b"{")
    store = SettingsStore()
    store.close()
    assert store.current.minimap
    assert "settings.json.damaged" in str(*store.notices())


@pytest.mark.parametrize("appears", ["before the start", "during play"])
def test_a_save_from_a_newer_version_is_never_overwritten(home, launch, appears):
    newer = b'{"format": 2, "worlds": []}'
    saved(career := launch(), attempt(seconds=12))
    (home / "progress.json").write_bytes(newer)
    if appears == "before the start":
        career = launch()
    assert saved(career, attempt(seconds=11), attempt(seconds=10)) == [notices.NEWER]
    assert career.progress.level("simple/a").best == 10
    assert (home / "progress.json").read_bytes() == newer


def test_a_damaged_best_run_is_set_aside_and_a_newer_one_left_alone(home, launch):
    saved(launch(), attempt(seconds=12))
    (file,) = home.rglob("*.replay")
    file.write_bytes(b"junk")
    assert launch().best_replay("simple/a", "v1") is None
    assert saved(launch(), attempt(seconds=13)) == [notices.SET_ASIDE]
    assert launch().best_replay("simple/a", "v1").seconds == 13
    file.write_bytes(MAGIC + b"\xff")
    assert saved(launch(), attempt(seconds=5)) == [notices.NEWER]
    assert file.read_bytes() == MAGIC + b"\xff"


@pytest.mark.parametrize(
    ("call", "code", "notice"),
    [("fsync", errno.ENOSPC, notices.DISK_FULL), ("replace", errno.EROFS, notices.UNWRITABLE)],
)
def test_a_refusing_disk_gives_a_notice_and_all_is_saved_once_it_relents(
    home, career, launch, monkeypatch, call, code, notice
):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    saved(career, attempt(seconds=12))
    with monkeypatch.context() as broken:
        broken.setattr(os, call, refuse)
        assert saved(career, attempt(seconds=11)) == [notice]
        assert saved(career, attempt(seconds=14), attempt("simple/b")) == []
        assert career.best_replay("simple/a", "v1").seconds == 11
        assert launch().progress.level("simple/a").best == 12
        assert not list(home.rglob("*.draft"))
    career.close()
    later = launch()
    assert (later.progress.level("simple/a").best, later.progress.tally("clears")) == (11, 4)
    assert later.best_replay("simple/a", "v1").seconds == 11


def test_a_user_folder_that_cannot_be_made_gives_a_notice_and_play_goes_on(home, launch):
    home.write_bytes(b"a file is in the way")
    career = launch()
    assert saved(career, attempt(seconds=12)) == [notices.UNWRITABLE]
    assert career.progress.level("simple/a").best == 12


def test_a_copy_that_hangs_with_the_lock_delays_the_save_but_loses_nothing(
    home, career, launch, monkeypatch
):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0.01)
    with files.locked(home / "progress.json"):
        assert saved(career, attempt(seconds=12)) == [notices.UNWRITABLE]
    career.close()
    assert launch().progress.level("simple/a").best == 12


def test_a_save_waits_for_a_file_that_windows_finds_busy(career, launch, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def replace_when_free(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_when_free)
    assert saved(career, attempt(seconds=12)) == []
    assert launch().progress.level("simple/a").best == 12


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link and a pipe")
def test_a_link_or_a_pipe_is_written_through_and_stays_what_it_is(tmp_path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to(tmp_path / "synced")
    files.write_atomically(link, b"saved")
    assert (link.is_symlink(), (tmp_path / "synced").read_bytes()) == (True, b"saved")
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.write_atomically(pipe, b"sent")
        assert (pipe.is_fifo(), reader.read()) == (True, b"sent")
