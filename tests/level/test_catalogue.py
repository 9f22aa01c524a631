import json
import shutil
from zipfile import ZipFile

import pytest

from game.level.catalogue import (
    find_level,
    levels_under,
    read_course,
    shipped_courses,
    special_target,
    user_courses,
)
from game.level.load import LevelError
from game.paths import LEVELS
from tests.level.making import FLOOR, saved


def course_in(folder, *names, **keys):
    for name in names:
        saved(folder / f"{name}.json")
    (folder / "course.json").write_text(json.dumps({"name": "Mine", **keys}), "utf-8")
    return folder


def ids(refs):
    return [ref.id for ref in refs]


@pytest.mark.parametrize(
    "spec",
    [
        "simple/01",
        "simple/1",
        "Simple/first-roll",
        "simple\\01-first-roll",
        str(LEVELS / "simple" / "01-first-roll.json"),
    ],
)
def test_a_shipped_level_has_many_names_and_one_id(spec):
    ref = find_level(spec)
    assert (ref.id, ref.name, ref.number) == ("simple/first-roll", "First Roll", 1)
    assert shipped_courses()[0].levels[0].id == ref.id


def test_an_unknown_level_gets_a_suggestion():
    with pytest.raises(LevelError, match='did you mean "simple/first-roll"'):
        find_level("simple/frist-roll")


def test_levels_go_by_number_unless_the_course_lists_them(tmp_path):
    folder = course_in(tmp_path / "c", "10-last", "2-first", "bonus")
    saved(tmp_path / "c-extra" / "01-hard.json")
    course = read_course(folder, "c")
    assert (ids(course.levels), ids(course.extras)) == (
        ["c/first", "c/last", "c/bonus"],
        ["c-extra/hard"],
    )
    course = read_course(course_in(folder, levels=["last", "2-first.json"], extras=["bonus"]), "c")
    assert (ids(course.levels), ids(course.extras)) == (["c/last", "c/first"], ["c-extra/bonus"])


def test_a_course_with_a_dangling_or_doubled_name_is_refused(tmp_path):
    with pytest.raises(LevelError, match='did you mean "first"'):
        read_course(course_in(tmp_path / "a", "01-first", levels=["frist"]), "a")
    with pytest.raises(LevelError, match="two levels"):
        read_course(course_in(tmp_path / "b", "01-same", "02-same"), "b")


def test_the_users_levels_folders_and_packs_are_found_or_listed_with_a_reason(home, tmp_path):
    root = home / "levels"
    saved(root / "loose.json")
    saved(root / "goalless.json", FLOOR)
    course_in(root / "folder", "01-a", "02-b")
    (root / "folder" / "01-a.json").write_text("{", "utf-8")
    course_in(tmp_path / "work" / "zipped", "01-z", name="Zipped")
    shutil.make_archive(root / "pack", "zip", tmp_path / "work")
    (root / "torn.zip").write_bytes(b"PK nonsense")
    courses, failures = user_courses()
    assert [ids(course.levels) for course in courses] == [
        ["user/loose"],
        ["user/folder/b"],
        ["user/pack/z"],
    ]
    reasons = {failure.path.name: failure.reason for failure in failures}
    assert reasons.keys() == {"goalless.json", "01-a.json", "torn.zip"}
    assert "no goal" in reasons["goalless.json"]
    assert find_level("user/pack/z").path == courses[2].levels[0].path


def test_a_pack_writes_nothing_outside_its_own_folder(home, tmp_path):
    (home / "levels").mkdir(parents=True)
    with ZipFile(home / "levels" / "pack.zip", "w") as pack:
        pack.writestr("../../../../../escaped.json", saved(tmp_path / "a.json").read_bytes())
    [course], _ = user_courses()
    assert list(tmp_path.rglob("escaped.json")) == [course.levels[0].path]
    assert course.levels[0].path.parent.name == "pack"


def test_a_special_goal_finds_its_level(home):
    folder = course_in(home / "levels" / "c", "01-a", "05-far")
    assert special_target(find_level(str(folder / "01-a.json")), "far").id == "user/c/far"


def test_only_levels_are_found_under_a_folder():
    names = {path.name for path in levels_under([LEVELS])}
    assert "01-first-roll.json" in names
    assert not names & {"course.json", "level.schema.json", "slate.json"}
