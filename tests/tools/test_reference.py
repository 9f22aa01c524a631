import json
import re
from pathlib import Path

import pytest

from game.level.kinds import MOTIONS, PARTS
from game.level.load import level_from_data
from game.level.placing import Placing
from game.level.validation import keys_of
from game.paths import LEVELS
from tests.level.making import document
from tools.check.verdicts import cautions
from tools.reference.page import reference_page
from tools.reference.schema import as_text, course_schema, level_schema

DOCS = Path(__file__).parents[2] / "docs"


def test_the_published_files_are_current():
    advice = "write it again with `askew schema`"
    assert (LEVELS / "level.schema.json").read_text("utf-8") == as_text(level_schema()), advice
    assert (LEVELS / "course.schema.json").read_text("utf-8") == as_text(course_schema()), advice
    assert (DOCS / "format.md").read_text("utf-8") == reference_page(), advice


def test_the_schema_explains_every_key_and_has_no_dangling_reference():
    schema = level_schema()
    for reference in set(re.findall(r'"\$ref": "#/([^"]+)"', as_text(schema))):
        target = schema
        for step in reference.split("/"):
            target = target[step]
        assert target["type" if "type" in target else "description"]
    for prefix, kinds in (("part", PARTS), ("motion", MOTIONS)):
        for name, model in kinds.items():
            written = schema["$defs"][f"{prefix}.{name}"]
            assert written["description"]
            assert all(written["properties"][key]["description"] for key in keys_of(model))


def test_every_link_within_the_page_has_its_heading():
    page = reference_page()
    headings = {
        heading.lower().replace(" ", "-") for heading in re.findall(r"^#+ (.*)", page, re.M)
    }
    assert set(re.findall(r"\]\(#(.*?)\)", page)) <= headings


def test_no_part_has_a_key_that_placing_would_take():
    assert not any(keys_of(model) & keys_of(Placing) for model in PARTS.values())


EXAMPLES = [
    pytest.param(json.loads(text), id=f"{page} {number}")
    for page in ("making-levels.md", "format.md")
    for number, text in enumerate(
        re.findall(r"```json\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    )
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_in_the_docs_loads_with_no_warning(example):
    whole = isinstance(example, dict)
    level = level_from_data(example if whole else document(*example), playable=whole)
    assert level.bodies
    assert cautions(level) == []
