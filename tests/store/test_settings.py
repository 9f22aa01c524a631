import json
import subprocess
import sys

import pytest

from game.options import GROUPS, OPTIONS, Settings, options_in
from game.store.settings import SettingsStore


def write(home, text, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(text, encoding=encoding)


def stored(home):
    return json.loads((home / "settings.json").read_bytes())


def test_a_change_applies_at_once_and_is_there_at_the_next_start(home):
    store = SettingsStore()
    assert (store.current, store.notices(), home.exists()) == (Settings(), [], False)
    changes = {"dead_zone": 0.2, "quality": "low", "bindings": {"keyboard": {"retry": "é"}}}
    assert store.change(**changes) == Settings(**changes)
    store.close()
    assert SettingsStore().current == Settings(**changes)


def test_an_option_back_at_its_default_is_not_stored(home):
    store = SettingsStore()
    store.change(dead_zone=0.3, music_volume=0.1)
    assert store.change(dead_zone=Settings().dead_zone) == Settings(music_volume=0.1)
    store.close()
    assert stored(home) == {"format": 1, "music_volume": 0.1}


def test_two_copies_each_keep_their_own_change():
    one, other = SettingsStore(), SettingsStore()
    one.change(minimap=True)
    other.change(rumble=0)
    one.close()
    other.close()
    assert SettingsStore().current == Settings(minimap=True, rumble=0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_text_editor_loads(home, encoding):
    write(home, '{\r\n"format": 1, "quality": "High", "field_of_view": 70}', encoding)
    store = SettingsStore()
    assert (store.current, store.notices()) == (Settings(quality="high", field_of_view=70), [])


@pytest.mark.parametrize(
    "bad",
    [
        '"curve": NaN',
        '"curve": "steep"',
        '"vsync": 0',
        '"quality": []',
        '"window_size": "0x0"',
        '"language": "../x"',
        '"bindings": {"mouse": 3}',
    ],
)
def test_one_bad_setting_is_named_and_costs_no_other(home, bad):
    write(home, f'{{"format": 1, "minimap": true, "dead_zone": 7, {bad}}}')
    store = SettingsStore()
    assert store.current == Settings(minimap=True, dead_zone=OPTIONS["dead_zone"].high)
    assert [notice.file for notice in store.notices()] == [bad.split('"')[1]]


def test_whole_numbers_may_be_written_with_a_point(home):
    write(home, '{"format": 1.0, "frame_cap": 60.0}')
    store = SettingsStore()
    assert (store.current, store.notices()) == (Settings(frame_cap=60), [])


def test_a_slip_in_a_text_editor_is_pointed_at(home):
    write(home, '{"format": 1,\n "minimap": true\n "hints": false}')
    store = SettingsStore()
    store.close()
    assert "settings.json.damaged (line 3, column 2)" in str(*store.notices())


def test_an_option_from_a_later_release_is_kept(home):
    write(home, '{"format": 1, "hats": "tall"}')
    store = SettingsStore()
    store.change(minimap=True)
    store.close()
    assert stored(home) == {"format": 1, "hats": "tall", "minimap": True}


@pytest.mark.parametrize("option", OPTIONS.values(), ids=list(OPTIONS))
def test_stepping_stays_in_range_and_can_get_back_to_the_default(option):
    values = [option.default]
    for direction in (1, -1):
        for _ in range(50):
            values.append(option.stepped(values[-1], direction))
    assert all(option.checked(value) == value for value in values)
    assert option.default in values[1:]
    if option.kind == "slider":
        assert {option.low, option.high} <= set(values)
        assert option.at_share(option.share(option.default)) == option.default


def test_every_option_but_the_measured_tier_is_in_a_menu():
    listed = {option.name for group in GROUPS for option in options_in(group)}
    assert set(vars(Settings())) - listed == {"measured_quality", "bindings"}


def test_reading_settings_imports_nothing_slow():
    script = "import sys, game.store.settings as s; s.SettingsStore(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert not {b"pydantic", b"numpy", b"filelock", b"pygame"} & set(run.stdout.split())
