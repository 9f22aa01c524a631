import io
import shlex
import zipfile
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

from game.level.load import level_from_data, load_level
from game.sim.proof import verify
from game.sim.simulation import Simulation
from game.store.replay_file import load_replay
from game.store.telemetry.bots import BotExport
from game.store.telemetry.recorder import Telemetry
from game.store.telemetry.records import as_text
from tests.store.telemetry.playing import PIER, TOUR, a_clear, a_fall, attempt_on, play
from tests.tools.report.cohorts import MadeUpTester, cohort, write
from tools.report.intake import ExportError
from tools.report.page import write_report


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join("".join(text for _, text in self.texts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append((self.tags[-1][0] if self.tags else None, data))

    @property
    def commands(self):
        return [shlex.split(text) for tag, text in self.texts if tag == "kbd" and text.strip()]


@pytest.fixture
def report(tmp_path):
    def write_page(*paths):
        write_report(paths, tmp_path / "out" / "week 1.html")
        return Page(tmp_path / "out" / "week 1.html")

    return write_page


def test_the_page_opens_with_the_planted_level_and_needs_no_other_file(report, tmp_path):
    page = report(write(tmp_path / "a.jsonl", *cohort([6] * 9 + [None] * 11)))
    assert "rework 1Level 6 tour/l6 9 of 20 players stopped here, against 0 of 62" in page.text
    assert "45% 26% to 66%" in page.text
    for _, attributes in page.tags:
        assert "src" not in attributes
        assert attributes.get("href", "#").startswith("#")


def test_failures_are_broken_down_by_their_cause(report, tmp_path):
    tester = MadeUpTester("a").tries(1, "burn", "burn", cause="lava").tries(1, "burn", cause="boss")
    tester.tries(1, "fall").tries(1, "retry", fell=True, cause="guard").clears(1)
    page = report(write(tmp_path / "a.jsonl", tester))
    assert "burn 3 by lava 2 by boss 1 fall 2 by guard 1" in page.text


def test_names_and_notes_stay_text_and_odd_values_break_nothing(report, tmp_path):
    odd = '"><script>alert(1)</script>{{ 7 * 7 }}'
    texts = dict.fromkeys(("level", "level_hash", "level_name", "round", "device", "part"), odd)
    mark = {"kind": "section", "name": odd, "east": 0, "north": 0, "heading": 0}
    tester = MadeUpTester(odd, **texts, cause=odd, sections=[odd, None], rest_x=1, rest_y=1)
    tester.tries(1, "fall", path=[[odd, 0, 0]]).tries(2, "fall", rest_x=float("nan"), path=odd)
    tester.record("note", 1, text=odd, rating=10**9).record("note", 1, text="Early", level="x")
    tester.record("level", 1, outline={"marks": [mark]}, source="!")
    tester.record("replay", 1, attempt_seq=0, replay=as_text(b"x"))
    page = report(write(tmp_path / "a.jsonl", tester))
    assert "script" not in [tag for tag, _ in page.tags]
    assert ("p", odd) in page.texts
    assert ("p", "Early") in page.texts
    [(_, _, replay)] = page.commands
    assert Path(replay).parent == tmp_path / "out" / "week 1-files" / "replays"


def test_a_level_in_an_export_cannot_be_written_outside_the_reports_folder(report, tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in "level.json", "../../../escaped.json":
            archive.writestr(name, "{}")
    tester = MadeUpTester("a").tries(1, "fall").record("replay", 1, attempt_seq=0, replay="eA==")
    tester.record("level", 1, source=as_text(packed.getvalue()))
    page = report(write(tmp_path / "a.jsonl", tester))
    assert list(tmp_path.rglob("*.json")) == []
    assert "file did not come" in page.text


def test_each_watch_command_names_the_version_that_was_played(report):
    narrower = {**PIER["parts"][0], "size": [3, 12, 0.5]}
    reworked = level_from_data(PIER | {"parts": [narrower, *PIER["parts"][1:]]})
    with Telemetry() as telemetry:
        telemetry.course_opened(TOUR)
        play(telemetry, a_fall(), attempt_on(reworked, lambda state: (-1, 0)))
        page = report(telemetry.export())
    hashes = []
    for askew, watch, replay_path, level_path in page.commands:
        replay, level = load_replay(Path(replay_path)), load_level(Path(level_path))
        assert (askew, watch, replay.level_hash) == ("askew", "watch", level.hash)
        with Simulation(level) as simulation:
            assert verify(simulation, replay).outcome == "fall"
        hashes.append(level.hash)
    assert hashes == [reworked.hash, a_fall().level.hash]
    assert page.text.count("then stopped") == 1
    assert "Before and after" in page.text


def test_a_fall_from_a_mover_is_drawn_on_that_mover(report):
    slide = {"type": "slide", "by": [0, 20, 0], "period": 30}
    raft = {"type": "box", "name": "raft", "size": [4, 4, 0.5], "motion": slide}
    attempt = attempt_on(level_from_data(PIER | {"parts": [raft]}), lambda state: (0.3, 0))
    far = attempt.state.footing._replace(tick=15 * 240, point=(2.0, 21.0, 0.0))
    with Telemetry() as telemetry:
        play(telemetry, replace(attempt, state=attempt.state._replace(footing=far)))
    page = report()
    outline = next(a["d"] for _, a in page.tags if a.get("class") == "mover")
    numbers = [float(number) for number in outline.strip("MZ").split()]
    fall = next(a for _, a in page.tags if a.get("class") == "fall")
    for place, edges in (fall["cx"], numbers[::2]), (fall["cy"], numbers[1::2]):
        assert min(edges) - 0.2 <= float(place) <= max(edges) + 0.2
    assert "1 fall from raft" in page.text


def test_bots_alone_give_a_report_that_says_they_are_bots(report, tmp_path):
    with BotExport(tmp_path / "bots.jsonl") as export:
        export.course_opened(TOUR)
        for bot in "one", "two":
            for attempt in a_fall(), a_fall(), a_clear():
                export.add(attempt, bot)
    page = report(tmp_path / "bots.jsonl")
    assert "bot data" in page.text
    assert "Bots cleared 2 of 6 attempts." in page.text
    assert "Stopped here" not in page.text
    assert {len(command) for command in page.commands} == {4}


def test_with_nothing_recorded_it_says_so(report):
    with pytest.raises(ExportError, match="No attempts have been recorded"):
        report()
