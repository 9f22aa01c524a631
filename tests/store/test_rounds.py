import json
import zipfile

import pytest

from game.level.load import load_level
from game.store import bundle
from game.store.rounds import RoundError, open_round, opened_rounds, pack_round
from tests.store.telemetry.playing import PIER, pier

MANIFEST = {"format": 1, "name": "Week 1", "levels": ["tour/pier"]}
SOUND = {"round.json": json.dumps(MANIFEST), "1/level.json": json.dumps(PIER)}


@pytest.fixture
def round_of(tmp_path):
    def write(files):
        path = tmp_path / "sent.askew"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return path

    return write


def test_a_round_opens_as_a_course_of_the_same_levels_under_their_own_ids(tmp_path):
    path = tmp_path / "sent.askew"
    path.write_bytes(pack_round("Woche 1: größer", [("a/pier", pier()), ("b/pier", pier())]))
    opened = open_round(path)
    assert opened.name == opened.course.name == "Woche 1: größer"
    assert [level.id for level in opened.course.levels] == ["a/pier", "b/pier"]
    assert load_level(opened.course.levels[1].path).hash == pier().hash
    assert open_round(path) == opened
    path.unlink()
    assert opened_rounds() == [opened]


def test_a_round_packed_again_with_other_levels_is_a_new_course(round_of):
    first = open_round(round_of(SOUND))
    second = open_round(round_of(SOUND | {"1/level.json": json.dumps(PIER | {"time_limit": 9})}))
    assert first.course.id != second.course.id
    assert len(opened_rounds()) == 1


@pytest.mark.parametrize(
    "name",
    [
        *("../out.json", "1/../../out.json", "/out.json", "C:/out.json", "1\\..\\..\\out.json"),
        *("1/nul.json", "1/a.json:b.json", "1 /a.json", "1/run.exe", "1/LEVEL.json"),
        *("1/level.json/inner.json", "x" * 300 + ".json"),
    ],
)
def test_a_name_that_is_not_plain_is_refused_and_nothing_is_written(round_of, home, name):
    with pytest.raises(RoundError, match=r"not a plain name|not a level or a mesh|twice"):
        open_round(round_of(SOUND | {name: "{}"}))
    assert not home.exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"round.json": json.dumps(MANIFEST | {"format": 2})}, "newer Askew"),
        ({"round.json": json.dumps(MANIFEST | {"name": "\x1b[2J"})}, "one line of text"),
        ({"round.json": json.dumps(MANIFEST | {"levels": ["a"] * 101})}, "at most 100"),
        ({"round.json": json.dumps(MANIFEST | {"levels": ["a", "a"]})}, "twice"),
        ({"round.json": json.dumps(MANIFEST | {"levels": ["a", "b"]})}, "level 2"),
        ({"round.json": "[" * 100_000}, "round.json"),
        ({"1/level.json": json.dumps(PIER | {"parts": PIER["parts"][:1]})}, "goal"),
        ({f"{n}.json": "" for n in range(bundle.FILE_LIMIT)}, "more than 1000 files"),
    ],
)
def test_a_bad_round_is_refused_with_its_cause(round_of, changes, cause):
    with pytest.raises(RoundError, match=cause):
        open_round(round_of(SOUND | changes))
    assert opened_rounds() == []


def test_a_bundle_that_would_unpack_past_its_limit_is_refused():
    with pytest.raises(bundle.BundleError, match="more than 1 MB"):
        bundle.unpack(bundle.pack({"big.bin": bytes(2 * 10**6)}), 10**6)


def test_a_round_damaged_at_any_byte_is_refused_or_unharmed(tmp_path):
    packed = pack_round("Week 1", [("tour/pier", pier())])
    whole = bundle.unpack(packed)
    for place in range(len(packed)):
        for damaged in packed[:place], packed[:place] + b"\xff" + packed[place + 1 :]:
            try:
                assert bundle.unpack(damaged).items() <= whole.items()
            except bundle.BundleError:
                continue


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RoundError, match=r"gone\.askew"):
        open_round(tmp_path / "gone.askew")
