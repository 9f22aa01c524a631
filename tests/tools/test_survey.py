import json
from xml.etree import ElementTree

from PIL import Image

from tests.tools import courses
from tests.tools.courses import written
from tests.tools.running import askew


def survey(folder, *more):
    page = folder.parent / "page.md"
    result = askew("survey", folder, "-o", page, "--attempts", 3, "--jobs", 1, *more)
    assert result.exit_code == 0, result.output
    return page.read_text(encoding="utf-8")


def levels_rated(telemetry):
    records = map(json.loads, telemetry.read_text(encoding="utf-8").splitlines())
    return {record["level"] for record in records if "outcome" in record}


def test_a_page_shows_each_level_and_only_changed_ones_are_rated_again(tmp_path):
    folder, telemetry = tmp_path / "walk", tmp_path / "bots.jsonl"
    folder.mkdir()
    written(folder, courses.bend(6), "01-wide", idea="<b>Wide</b> | easy")
    written(folder, courses.bend(5), "02-thin")
    page = survey(folder, "--telemetry", telemetry)
    assert r"| \<b\>Wide\</b\> \| easy |  | 100% | 100% |" in page
    assert "bots', not players'" in page
    assert Image.open(tmp_path / "pictures" / "course-walk.jpg").height > 200
    drawn = ElementTree.parse(tmp_path / "pictures" / "course-walk.svg")
    assert len(drawn.findall("{*}circle")) == 4
    assert levels_rated(telemetry) == {"walk/wide", "walk/thin"}

    written(folder, courses.bend(0.4), "02-thin")
    wide, thin = survey(folder, "--telemetry", telemetry).splitlines()[-2:]
    assert wide in page
    assert "| 0% |" in thin
    assert levels_rated(telemetry) == {"walk/thin"}


def test_a_folder_with_no_levels_is_a_wrong_call(tmp_path):
    assert askew("survey", tmp_path, "-o", tmp_path / "page.md").exit_code == 2
