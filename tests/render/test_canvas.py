from contextlib import contextmanager

import numpy as np
import pytest

from game.render.canvas import Box, Canvas
from game.render.gpu import rebind
from game.render.offscreen import headless_context
from game.render.text import Face, shortened, width_of, wrapped

WHITE = (1.0, 1.0, 1.0, 1.0)


@contextmanager
def easel(size=(1280, 720)):
    """Gives a function that draws a frame and returns how much of each pixel is covered."""
    ctx = headless_context()
    in_use, texture = ctx.fbo, ctx.texture(size, 4)
    target, canvas = ctx.framebuffer(texture), Canvas(ctx)

    def frame(draw):
        target.clear()
        canvas.begin(target)
        draw(canvas)
        canvas.flush()
        return np.frombuffer(target.read(components=1), np.uint8).reshape(size[::-1])[::-1] / 255

    yield frame
    rebind(in_use)  # the context is shared, and must not be left on a freed target
    for each in (canvas, target, texture):
        each.release()


def test_a_slanted_slab_covers_its_area_with_a_soft_edge():
    with easel() as frame:
        covered = frame(lambda canvas: canvas.slab(Box(100, 100, 200, 50), WHITE))
    assert covered.sum() == pytest.approx(200 * 50, rel=0.005)
    assert np.flatnonzero(covered[100])[0] - np.flatnonzero(covered[149])[0] in (9, 10, 11)
    assert 50 < ((covered > 0.05) & (covered < 0.95)).sum() < 200


def test_text_is_drawn_afresh_at_4k_rather_than_magnified():
    def blur(size):
        with easel(size) as frame:
            covered = frame(lambda canvas: canvas.text("Askew 47", 100, 100, 40, WHITE))
        return ((covered > 0.1) & (covered < 0.9)).sum() / covered.sum()

    assert blur((3840, 2160)) < blur((1280, 720)) / 2.5


def test_text_stays_within_the_room_that_it_is_given():
    with easel() as frame:
        covered = frame(lambda canvas: canvas.text("Wide " * 999, 100, 100, 30, WHITE, room=300))
    columns = np.flatnonzero(covered.any(axis=0))
    assert columns[0] >= 98 and 380 < columns[-1] <= 403


def test_a_full_atlas_loses_nothing_that_was_already_drawn():
    def first(canvas):
        canvas.keep("first", None, lambda: canvas.text("First", 20, 20, 30, WHITE))

    def flood(canvas):
        first(canvas)
        for number in range(60):
            canvas.text(f"Flood {number}", 20, 400, 200, WHITE)

    with easel() as frame:
        alone = frame(first)[:60]
        assert alone.any()
        assert (frame(flood)[:60] == alone).all()
        assert (frame(first)[:60] == alone).all()


def test_kept_drawing_is_laid_out_again_only_when_its_state_changes():
    calls = []

    def showing(state):
        def draw(canvas):
            canvas.keep("n", state, lambda: calls.append(canvas.figures(state, 9, 50, 40, WHITE)))

        return draw

    with easel() as frame:
        one, again, other = (frame(showing(state)) for state in ("12", "12", "13"))
    assert len(calls) == 2
    assert (one == again).all() and (one != other).any()


def test_wrapping_keeps_every_word_and_breaks_only_what_cannot_fit():
    path = "/a/very/long/path/with/no/spaces/in/it/at/all.log"
    lines = wrapped(f"The details are in\n{path} now", Face.BODY, 7.0)
    assert lines[:2] == ("The details are", "in")
    assert "".join(lines[2:]).replace(" ", "") == path + "now"
    assert max(width_of(line, Face.BODY) for line in lines) <= 7.0
    assert shortened("The details are in", Face.BODY, 4.0) == "The det…"
