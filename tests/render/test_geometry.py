"""The array routines that a level's picture is built with, against plainer ways to the answer."""

import numpy as np
import pytest

from game.render.geometry import thinning
from game.render.geometry.arrays import BATCH, batched, grouped
from game.render.geometry.clouds import CLOUD_KINDS, cloud_outlines
from game.render.geometry.course import course_mesh
from game.render.geometry.crust import crust
from game.render.geometry.ink import CURVED, KIND_COLUMN
from game.render.geometry.mesh import Buffers, joined
from game.render.geometry.spikes import spikes
from game.render.geometry.spines import along_spine
from game.render.geometry.topology import area_vectors
from game.render.packing import packed
from game.render.plan import Plan
from game.render.theme import load_theme
from tests.render.scenes import box, level


@pytest.mark.parametrize("largest", [0, 50, 1 << 62])
@pytest.mark.parametrize("count", [0, 1, 300])
def test_keys_are_grouped_as_numpy_groups_them(largest, count):
    keys = np.random.default_rng(1).integers(0, 7, count) * (largest // 7)
    _, firsts, ranks = np.unique(keys, return_index=True, return_inverse=True)
    assert [each.tolist() for each in grouped(keys)] == [firsts.tolist(), ranks.tolist()]


@pytest.mark.parametrize("count", [0, BATCH, 2 * BATCH + 1])
def test_work_done_in_batches_comes_to_the_same(count):
    one, other = np.random.default_rng(1).random((2, count, 3))
    assert np.array_equal(batched(np.cross, one, other), np.cross(one, other))


def test_joined_vertices_with_palettes_are_sent_as_if_written_out():
    layout, triangle = "1f place, 3f2 normal, 2f1 colour", np.arange(3)
    palettes = np.random.default_rng(1).random((2, 2, 5))
    own = np.array([[7.0, 1], [8, 0], [9, 1]])
    both = joined([Buffers(layout, own, triangle, palette) for palette in palettes])
    whole = np.concatenate([np.c_[own[:, 0], palette[[1, 0, 1]]] for palette in palettes])
    assert np.array_equal(packed(both), packed(Buffers(layout, whole, both.indices)))


def test_a_level_with_no_parts_has_an_empty_picture():
    assert not len(Plan(level(), load_theme("slate")).faces.indices)


@pytest.mark.parametrize("count", [20, 5000])  # the second is searched coarsely first
def test_a_point_on_a_curved_road_is_measured_across_along_and_above_it(count):
    radius, bearings = 30, np.linspace(0, 4, 400)
    outward = np.stack([np.sin(bearings), np.cos(bearings), 0 * bearings], axis=1)
    across, along, above = np.random.default_rng(1).uniform((-2, 1, -1), (2, 119, 1), (count, 3)).T
    reach, turn = radius - across, along / radius
    points = np.stack([reach * np.sin(turn), reach * np.cos(turn), above], axis=1)
    measures = along_spine(np.stack([outward * radius, -outward], axis=1), points)
    assert np.abs(measures.T - [across, along, above]).max() < 0.02


@pytest.mark.parametrize("heading", [0, 30])
def test_spikes_stand_evenly_on_the_top_of_their_floor_alone(heading):
    bed = box((0, 0, 0), (10, 6, 0.5), surface="spikes", heading=heading)
    points = spikes(level(bed, box((20, 0, 0), (4, 4, 0.5)))).topology.vertices
    tips = points[points[:, 2] > 0.1]
    assert len(tips) == pytest.approx(10 * 6 / 0.62**2, rel=0.1)
    assert len(np.unique(tips.round(3), axis=0)) == len(tips)
    assert points[:, 2].min() == pytest.approx(0, abs=1e-9)
    assert np.hypot(*tips[:, :2].T).max() < np.hypot(5, 3)


def test_thinned_ink_is_shorter_and_stays_on_its_creases(monkeypatch):
    drum = level({"type": "drum", "radius": 0.5, "length": 2})
    whole = course_mesh(drum, load_theme("slate")).ink
    monkeypatch.setattr(thinning, "LEAST_THINNED", 0)
    monkeypatch.setattr(thinning, "STRAY_AN_EDGE", 1.0)
    whole, thin = (
        ink.palette[ink.vertices[::4, KIND_COLUMN] != CURVED]
        for ink in (whole, course_mesh(drum, load_theme("slate")).ink)
    )
    assert len(thin) < 0.5 * len(whole)
    middles = (thin[:, :3] + thin[:, 3:6]) / 2
    assert np.hypot(middles[:, 0], middles[:, 2]).min() > 0.5 - thinning.MOST_STRAY
    lengths = np.linalg.norm(thin[:, :3] - thin[:, 3:6], axis=1)
    assert lengths.sum() == pytest.approx(2 * np.pi, rel=0.01)
    # One of each edge's faces is still the drum's end, and the other its side.
    assert np.sort(np.abs(thin[:, [7, 10]])) == pytest.approx(np.tile([0, 1], (len(thin), 1)))


def test_crust_covers_most_of_a_pool_and_none_of_its_shore():
    plates = crust(level({"type": "disc", "radius": 8, "surface": "lava"})).topology
    areas = area_vectors(plates.vertices, plates.corner_vertices.reshape(-1, 3))[:, 2] / 2
    assert areas.min() >= 0
    assert 0.5 < areas.sum() / (np.pi * 8**2) < 0.8
    assert np.hypot(*plates.vertices[:, :2].T).max() < 7.9


def test_each_clouds_outline_holds_all_of_it_and_little_else():
    opacity = np.zeros((CLOUD_KINDS * 50, 100), np.uint8)
    opacity[10:30, 20:60] = opacity[60:100, :] = 255
    box, wide, empty, _ = cloud_outlines(opacity)
    assert [*box.min(axis=0), *box.max(axis=0)] == pytest.approx([-0.6, -0.3, 0.2, 0.1], abs=0.04)
    assert [*wide.min(axis=0), *wide.max(axis=0)] == pytest.approx([-1, -0.3, 1, 0.5], abs=0.04)
    assert np.abs(empty).max() < 0.05
