from math import cos, pi, radians, sin, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.frame import units
from game.level.picking import part_at, pick, stretches_within
from game.level.space import AT_REST
from tests.level.making import FLOOR, floor_at, level_of, near, problems_of, solid_of

SQUARE = [[-3, -3], [3, -3], [3, 3], [-3, 3]]

VOLUMES = [
    ({"type": "box", "size": [2, 3, 0.5]}, 3),
    ({"type": "block", "size": [2, 3, 4]}, 24),
    ({"type": "disc", "radius": 3}, pi * 9 / 2),
    ({"type": "ring", "radius": 3, "inner": 2}, pi * 5 / 2),
    ({"type": "ring", "radius": 3, "inner": 0, "from": 300, "to": 30, "height": 2}, pi * 9 / 2),
    ({"type": "cylinder", "radius": 2, "height": 3, "top_radius": 0}, pi * 4),
    ({"type": "drum", "radius": 2, "length": 5, "wall": 1}, pi * 25),
    ({"type": "drum", "radius": 2, "length": 5, "sides": 4}, 80),
    ({"type": "sphere", "radius": 2, "wall": 1}, 4 / 3 * pi * 19),
    ({"type": "bowl", "radius": 5, "depth": 2, "hole": 1}, pi * 24 / 2),
    ({"type": "polygon", "points": SQUARE[::-1], "holes": [[[0, 0], [2, 0], [0, 2]]]}, 17),
    ({"type": "polygon", "points": SQUARE, "round": 1}, (32 + pi) / 2),
    ({"type": "polygon", "sides": 6, "radius": 2}, 3 * sqrt(3)),
    ({"type": "track", "width": 2, "steps": [{"turn": 270, "radius": 4}]}, 6 * pi),
    ({"type": "track", "width": 2, "closed": True, "points": SQUARE}, 24),
    ({"type": "track", "profile": "tube", "steps": [3]}, pi * (2.5**2 - 4) * 3),
    ({"type": "wall", "width": 0.5, "height": 2, "points": [[0, 0], [0, 4], [3, 4]]}, 7),
    ({"type": "maze", "rows": ["#.", " ."], "wall_height": 1}, 10),
    ({**FLOOR, "cut": [{"type": "disc", "radius": 1}]}, 8 - pi / 2),
    ({"type": "group", "parts": [FLOOR], "cut": [{"type": "box", "size": [1, 1, 0.5]}]}, 7.5),
]


@pytest.mark.parametrize(("shape", "volume"), VOLUMES, ids=lambda value: str(value)[:40])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_shape_is_a_closed_solid_of_the_right_volume(shape, volume, mirrored):
    turned = {**shape, "at": [20, 0, 1], "heading": 31, "pitch": 12}
    level = level_of({**turned, "mirror": "x"} if mirrored else turned)
    assert solid_of(level).volume() == pytest.approx(volume * (1 + mirrored), rel=0.02)


def test_heading_pitch_and_roll_turn_a_part_about_its_at():
    plank = {"type": "box", "at": [5, 0, 1], "size": [2, 10, 0.5]}
    assert floor_at(level_of({**plank, "heading": 90, "pitch": 45}), 7, 0) == near(3)
    assert floor_at(level_of({**plank, "roll": 45}), 5.5, 0) == near(0.5)


def sharpest_crease(level):
    """Degrees between neighbouring faces of the floor, leaving out its edges."""
    body = level.bodies[0]
    corners = body.vertices[body.triangles]
    normals = units(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    owner = {
        (a, b): face
        for face, t in enumerate(body.triangles.tolist())
        for a, b in zip(t, t[1:] + t[:1], strict=True)
    }
    pairs = np.array([(face, owner[b, a]) for (a, b), face in owner.items()])
    pairs = pairs[(normals[pairs, 2] > 0.75).all(axis=1)]
    return np.degrees(
        np.arccos((normals[pairs[:, 0]] * normals[pairs[:, 1]]).sum(1).clip(-1, 1))
    ).max()


@pytest.mark.parametrize(
    "shape",
    [
        {"type": "ramp", "length": 8, "rise": 3},
        {"type": "bowl", "radius": 8, "depth": 3},
        {"type": "track", "steps": [4, {"turn": 400, "radius": 6, "rise": -5}, 4]},
        {
            "type": "track",
            "steps": [{"straight": 8, "bank": 25}, {"turn": 90, "radius": 8, "bank": 0}],
        },
        {
            "type": "track",
            "steps": [{"straight": 8, "profile": "gutter"}, {"turn": 90, "radius": 8}],
        },
        {"type": "track", "width": 2, "steps": [6, {"loop": 360, "radius": 4, "shift": 3}, 6]},
        {"type": "track", "smooth": True, "points": [[0, 0], [3, 12, 2], [14, 18, 3], [25, 12]]},
    ],
    ids=lambda shape: str(shape)[9:70],
)
def test_curves_have_no_crease_over_five_degrees(shape):
    assert sharpest_crease(level_of(FLOOR, {**shape, "after": True})) < 5.3


def test_a_ramp_climbs_exactly_its_rise_and_a_launch_ends_sloping():
    ramp = {"type": "ramp", "length": 8, "rise": 2}
    assert [floor_at(level_of(ramp), 0, y) for y in (1e-6, 4, 8 - 1e-6)] == near([0, 1, 2])
    launch = level_of({**ramp, "launch": True})
    assert floor_at(launch, 0, 7) == near(2 - 2 / 7)  # the fillet costs 1 m of the run


def test_a_bank_lowers_the_right_edge():
    level = level_of({"type": "track", "bank": 30, "steps": [5]})
    assert floor_at(level, cos(radians(30)), 2) == near(-sin(radians(30)))


def test_a_halfpipe_is_half_a_circle():
    level = level_of({"type": "track", "profile": "halfpipe", "width": 6, "steps": [5]})
    assert floor_at(level, 1.8, 2) == near(3 - 2.4, 0.01)


def test_a_smooth_track_passes_through_its_points():
    points = [[0, 0, 0], [6, 9, 1], [18, 4, -1], [22, -12, 2]]
    level = level_of({"type": "track", "width": 1, "smooth": True, "points": points})
    assert [floor_at(level, x, y) for x, y, _ in points[1:-1]] == near([1, -1], 1e-3)
    assert level.parts[0].end.at == near(points[-1])


def test_a_track_that_crosses_itself_is_one_solid():
    points = [[0, 0], [5, 4], [9, 0], [5, -4], [0.01, 0], [-5, 4], [-9, 0], [-5, -4]]
    solid = solid_of(
        level_of({"type": "track", "width": 2, "smooth": True, "closed": True, "points": points})
    )
    assert solid.genus() == 2


def test_gaps_surfaces_rails_and_offsets_change_from_step_to_step():
    steps = [
        {"straight": 4, "rails": "left"},
        {"gap": 2},
        {"straight": 4, "surface": "ice", "rails": "none"},
        {"straight": 6, "offset": 5},
    ]
    level = level_of({"type": "track", "steps": steps})
    assert [floor_at(level, -2, 2), floor_at(level, -1.99, 8), floor_at(level, 6.5, 15.99)] == near(
        [0.4, 0, 0]
    )
    assert floor_at(level, 0, 5) is None
    assert [level.parts[part_at(level, 0, (0, y, 0))].surface for y in (2, 8)] == ["normal", "ice"]
    assert level.parts[part_at(level, 0, (-2, 2, 0.4))].trim
    assert level.parts[part_at(level, 0, (0, 8, 3))].surface == "ice"


def test_a_turn_too_tight_for_its_width_is_refused():
    [problem] = problems_of(
        {"type": "track", "steps": [2, {"turn": 90, "radius": 1}]}, {"type": "goal"}
    )
    assert problem.startswith("parts[0].steps[1]: it curves too tightly")


def test_a_rim_rail_leaves_its_openings():
    level = level_of({"type": "disc", "radius": 5, "rails": True, "openings": ["front", 90]})
    assert [floor_at(level, *spot) for spot in [(0, 4.95), (4.95, 0), (0, -4.95)]] == near(
        [0, 0, 0.4]
    )


def test_a_maze_has_north_at_the_top_and_places_its_legend():
    maze = {"type": "maze", "rows": ["#g ", "a.."], "legend": {"g": {"type": "goal"}, "a": "gate"}}
    level = level_of(maze, {"type": "switch", "hide": "gate"})
    assert level.elements[0].pose.position == near([0, 1, 0])
    assert floor_at(level, -2, 1) == near(0.8)
    assert floor_at(level, 2, 1) is None
    assert floor_at(level, -2, -1) > 0.7
    assert floor_at(level, -2, -1, fired=((1, 0.0),)) == near(0)


LINKS = [
    {"type": "box", "size": [3, 5, 0.5]},
    {"type": "box", "size": [4, 2, 0.5], "rails": "both"},
    {"type": "disc", "radius": 4},
    {"type": "ramp", "width": 3, "length": 6, "rise": 1.3},
    {"type": "ramp", "width": 4, "length": 6, "rise": -1, "launch": True},
    {"type": "track", "width": 3, "steps": [{"turn": 37, "radius": 9, "bank": 9}]},
]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(LINKS), min_size=2, max_size=4), st.floats(0, 360))
def test_chained_parts_unite_with_no_hidden_face_or_sliver(links, heading):
    level = level_of(
        {**FLOOR, "at": [31.7, -8.1, 2.3], "heading": heading},
        *({**link, "after": True} for link in links),
    )
    solid = solid_of(level)
    assert (len(solid.decompose()), solid.genus()) == (1, 0)
    corners = level.bodies[0].vertices[level.bodies[0].triangles]
    areas = np.linalg.norm(
        np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1
    )
    assert (areas / np.linalg.norm(corners[:, 1] - corners[:, 0], axis=1)).min() > 1e-6


def test_a_ray_down_a_seam_finds_where_it_is_within_a_body():
    level = level_of(FLOOR, {**FLOOR, "at": [0, 0, 3]})
    stretches = stretches_within(level.bodies[0], AT_REST, (0, 0, 5), (0, 0, -1))
    assert [pair for pair in stretches if pair[1] > pair[0] + 1e-6] == near([(2, 2.5), (5, 5.5)])


def test_picking_finds_a_mover_where_it_is():
    level = level_of(
        FLOOR, {**FLOOR, "at": [0, 9, 1], "motion": {"type": "slide", "by": [8, 0, 0], "period": 4}}
    )
    assert pick(level, 0, (), (8, 9, 5), (0, 0, -1)) is None
    hit = pick(level, 2, (), (8, 9, 5), (0, 0, -2))
    assert (level.parts[hit.part].place, hit.distance, hit.normal) == (
        "parts[1]",
        near(4),
        near([0, 0, 1]),
    )


def test_a_reload_shows_every_edit_however_small():
    hole = {"type": "disc", "radius": 0.5}
    for height, east in ((0, 1), (0.000_003, 1), (0, -1)):
        level = level_of({**FLOOR, "at": [0, 0, height], "cut": [{**hole, "at": [east, 0, 0]}]})
        assert floor_at(level, -east, 0) == near(height, 1e-8)
        assert floor_at(level, east, 0) is None
    mover = {**FLOOR, "motion": {"type": "spin", "speed": 5}}
    assert [set(level_of(*parts).bodies[-1].face_parts) for parts in ([mover], [FLOOR, mover])] == [
        {0},
        {1},
    ]
