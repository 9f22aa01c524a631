import json
import random
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.playback import Playback
from game.sim.recording import record
from game.sim.tilt import target_toward
from game.store import replay_file
from game.store.replay_file import MAGIC, ReplayError, decode, encode, load_replay, save_replay
from tests.play.stage import FIELD, LANE, simulation_of, thing

SAMPLE = Path(__file__).parent / "samples" / "version-1.replay"
PREFIX = MAGIC + b"\x01"
CONTENTS = zlib.decompress(SAMPLE.read_bytes()[len(PREFIX) :])


@pytest.fixture(scope="module")
def lane():
    return simulation_of(*LANE, thing("artifact", (0, 3, 0)), thing("switch", (1, 0, 0)))


@pytest.fixture(scope="module")
def replay(lane):
    return record(lane, "simple/café", [(3, 2299)] * 90 + [(-40, 2000)] * 900, fired_before=[2])


def with_header(**changes):
    line, _, tables = CONTENTS.partition(b"\n")
    return PREFIX + zlib.compress(json.dumps(json.loads(line) | changes).encode() + b"\n" + tables)


def test_inputs_are_kept_exactly_and_the_track_to_a_millimetre(replay, tmp_path):
    save_replay(tmp_path / "new" / "a.replay", replay)
    loaded = load_replay(tmp_path / "new" / "a.replay")
    assert replace(loaded, keyframes=replay.keyframes, events=replay.events) == replay
    for kept, true in zip(loaded.keyframes, replay.keyframes, strict=True):
        assert (kept.tick, kept.on_floor) == (true.tick, true.on_floor)
        assert kept.position == pytest.approx(true.position, abs=0.001)
        assert kept.velocity == pytest.approx(true.velocity, abs=0.01)
    assert [(e.kind, e.tick, e.element) for e in loaded.events] == [
        (e.kind, e.tick, e.element) for e in replay.events
    ]
    assert encode(loaded) == encode(replay)


def test_an_attempt_with_no_ticks_is_kept(lane):
    assert decode(encode(record(lane, "a/b", []))).targets == ()


def test_twenty_busy_seconds_take_under_three_kilobytes():
    chance = random.Random(1)
    moves = [target_toward(chance.uniform(-1, 1), chance.uniform(-1, 1)) for _ in range(100)]
    replay = record(simulation_of(FIELD), "a/b", [move for move in moves for _ in range(48)])
    assert replay.seconds == 20 and len(encode(replay)) < 3000


def test_a_replay_of_the_first_format_still_opens():
    sample = load_replay(SAMPLE)
    assert (sample.level_id, sample.outcome, sample.fired_before) == ("simple/café", "goal", (2,))
    assert sample.targets[89:91] == ((3, 2299), (-40, 2000))
    assert [event.kind for event in sample.events] == ["artifact", "goal"]
    assert sample.keyframes[-1].position == pytest.approx((0, 11.7, 0.5), abs=0.2)


def test_events_of_a_later_version_are_passed_over():
    assert [e.kind for e in decode(with_header(kinds=["fireworks", "goal"])).events] == ["goal"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an Askew replay"),
        (b'{"format": 1}', "not an Askew replay"),
        (MAGIC + b"\x02", "newer version"),
        (SAMPLE.read_bytes()[:-9], "cut short"),
        (PREFIX + b"not zlib", "does not unpack"),
        (PREFIX + bytes(replay_file.MOST_BYTES), "limit of 8 MB"),
        (PREFIX + zlib.compress(bytes(21_000_000), 1), "limit of 20 MB"),
        (with_header(keyframes=10**9), "keyframes"),
        (with_header(events=900), "cut short"),
        (with_header(fired=[-1]), "fired"),
        (with_header(level="\x1b[2J"), "level"),
        (with_header(outcome="victory"), "outcome"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, cause, tmp_path):
    (tmp_path / "bad.replay").write_bytes(data)
    with pytest.raises(ReplayError, match=f"bad.replay: .*{cause}"):
        load_replay(tmp_path / "bad.replay")


def test_a_replay_past_the_length_limit_is_refused(replay, monkeypatch):
    monkeypatch.setattr(replay_file, "MOST_TICKS", len(replay.targets) - 1)
    with pytest.raises(ReplayError, match="longer than the limit"):
        decode(encode(replay))


@given(st.dictionaries(st.integers(0, len(CONTENTS) - 1), st.integers(0, 255), max_size=3))
def test_a_mangled_replay_is_refused_or_plays_to_its_end(lane, changes):
    mangled = bytes(changes.get(index, byte) for index, byte in enumerate(CONTENTS))
    with suppress(ReplayError):
        playback = Playback(lane, decode(PREFIX + zlib.compress(mangled)))
        for _ in range(40):
            playback.advance(0.1)
        assert playback.over
