from concurrent.futures import ThreadPoolExecutor

import moderngl
import pytest

from game.render.offscreen import Studio, headless_context
from game.render.quality import Graphics
from tests.render.scenes import FAR_AWAY, SIZE, apart, box, level, looking_at, pixels

KINDS = (
    moderngl.Buffer,
    moderngl.Texture,
    moderngl.VertexArray,
    moderngl.Framebuffer,
    moderngl.Renderbuffer,
    moderngl.Program,
)
VIEW = looking_at((0, 0, 0), pitch=-40, distance=30)


def yard(count):
    motion = {"type": "slide", "by": [0, 0, 1], "period": 3}
    movers = [box((i * 0.2, 3, 0), (0.1, 1, 0.5), motion=motion) for i in range(count)]
    bumpers = [
        {"type": "bumper", "at": [i * 0.2, 0, 0], "radius": 0.3 + i / 500} for i in range(count)
    ]
    return level(box((0, 0, 0), (9, 4, 0.5)), {"type": "goal"}, *movers, *bumpers)


def test_every_object_is_freed(monkeypatch):
    headless_context()
    made = []
    for kind in KINDS:
        # Keeping each object alive here shows whether it was ever released.
        monkeypatch.setattr(
            kind, "__setattr__", lambda self, *pair: note(made, self, *pair), raising=False
        )

    def alive():
        return sum(not isinstance(each.mglo, moderngl.InvalidObject) for each in made)

    with Studio(SIZE) as studio:
        counts = []
        for _ in range(3):
            for theme, graphics in (
                ("slate", Graphics("medium")),
                ("skyscraper", Graphics(render_scale=0.5)),
            ):
                studio.renderer.configure(graphics)
                studio.load(yard(2), theme)
                studio.picture(FAR_AWAY, VIEW, 0.01)
            counts.append(alive())
        assert counts[0] == counts[2] > 20
    assert alive() == 0


def note(made, thing, name, value):
    object.__setattr__(thing, name, value)
    if name == "mglo" and not isinstance(value, moderngl.InvalidObject):
        made.append(thing)


def test_draw_calls_do_not_grow_with_parts(studio, monkeypatch):
    calls = []
    monkeypatch.setattr(moderngl.VertexArray, "render", lambda *_, **__: calls.append(1))
    counts = []
    for parts in (1, 60):
        studio.load(yard(parts))
        calls.clear()
        studio.picture(FAR_AWAY, VIEW)
        counts.append(len(calls))
    assert counts[0] == counts[1] < 20


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_lower_render_scale_shows_the_same_picture(studio, quality):
    studio.load(yard(1))
    pictures = []
    for share in (1.0, 0.5):
        studio.renderer.configure(Graphics(quality, render_scale=share))
        pictures.append(pixels(studio, FAR_AWAY, VIEW))
    coarse = [each.reshape(18, 10, 32, 10, 3).mean(axis=(1, 3)) for each in pictures]
    assert apart(*coarse).mean() < 4 < apart(*pictures).mean()


def test_a_level_with_nothing_solid_is_drawn(studio):
    studio.load(level({"type": "goal"}))
    assert studio.portrait("start").size == SIZE


def test_a_level_prepared_on_another_thread_looks_the_same(studio):
    ahead, other = yard(3), yard(1)
    studio.load(ahead)
    expected = pixels(studio, FAR_AWAY, VIEW)
    for prepared in (ahead, other):
        with ThreadPoolExecutor(1) as worker:
            worker.submit(studio.renderer.prepare, prepared).result()
        studio.load(ahead)
        assert apart(pixels(studio, FAR_AWAY, VIEW), expected).max() == 0


def test_changing_tier_and_back_draws_the_same_picture(studio):
    studio.load(yard(1), "slate")
    pictures = []
    for quality in ("low", "high", "low", "medium", "low"):
        studio.renderer.configure(Graphics(quality))
        pictures.append(pixels(studio, FAR_AWAY, VIEW, 1e-6))
    assert apart(pictures[0], pictures[2]).mean() < 0.1 > apart(pictures[0], pictures[4]).mean()
