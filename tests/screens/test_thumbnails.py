import moderngl

from game.level.catalogue import levels_under
from game.paths import LEVELS
from game.screens import thumbnails
from game.screens.thumbnails import SHIPPED, SIZES, Thumbnails, shipped_file

SHIPPED_LEVELS = levels_under([LEVELS])


def test_every_shipped_level_has_its_thumbnails_and_there_are_no_others():
    wanted = {shipped_file(level, view) for level in SHIPPED_LEVELS for view in SIZES}
    assert set(SHIPPED.glob("*/*")) == wanted, "run: python -m tools.thumbnails"


def test_no_process_is_started_to_draw_the_shipped_levels(monkeypatch):
    started = []
    monkeypatch.setattr(thumbnails.multiprocessing, "get_context", started.append)
    Thumbnails("overview").prepare(SHIPPED_LEVELS)
    assert not started


def test_a_copy_of_a_shipped_level_loses_its_thumbnail_once_it_is_edited(tmp_path):
    copy = tmp_path / "mine.json"
    copy.write_bytes(SHIPPED_LEVELS[0].read_bytes())
    assert shipped_file(copy, "overview").exists()
    copy.write_bytes(copy.read_bytes().replace(b'"width"', b'"thickness"'))
    assert not shipped_file(copy, "overview").exists()


def test_the_grids_pictures_are_freed_while_a_level_is_played(player, monkeypatch):
    monkeypatch.setattr(thumbnails, "shipped_file", lambda _, view: next(SHIPPED.glob("*/*")))
    canvas, uploaded = player.app.canvas, []
    upload = canvas.upload
    monkeypatch.setattr(
        canvas, "upload", lambda image: uploaded.append(upload(image)) or uploaded[-1]
    )
    player.choose("Practice")
    player.look()
    (picture,) = uploaded
    player.key("return")
    assert isinstance(picture.mglo, moderngl.InvalidObject)
