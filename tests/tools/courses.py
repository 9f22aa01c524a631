"""Small levels for the solver and the bots, each of which needs one thing of them."""

import json

from tests.sim.rolling import box

PAD = box((0, 0, 0), (4, 4, 0.5))


def after(size, **more):
    return {"type": "box", "after": True, "size": [*size, 0.5], **more}


def on(kind, **more):
    return {"type": kind, "on": True, **more}


def road(width):
    steps = [6, {"turn": 90, "radius": 6}, {"turn": -120, "radius": 6}, 4]
    return [
        PAD,
        {"type": "track", "after": True, "width": width, "steps": steps},
        after((4, 4)),
        on("goal"),
    ]


def bend(width):
    """The shortest road that takes steering."""
    track = {"type": "track", "after": True, "width": width, "steps": [{"turn": 120, "radius": 4}]}
    return [PAD, track, after((4, 2)), on("goal")]


def shuttles(period):
    """Two decks that slide across the way."""
    slide = {"type": "slide", "by": [8, 0, 0], "period": period}
    decks = [after((3, 3), motion={**slide, "phase": 0.5}), after((3, 3))] * 2
    return [PAD, *decks, on("goal")]


FERRY_AND_LIFT = [
    PAD,
    after((3, 3), motion={"type": "slide", "by": [0, 10, 0], "period": 7, "phase": 0.5}),
    after((3, 3), at=[0, 10, 0]),
    after((3, 3), motion={"type": "slide", "by": [0, 0, 5], "period": 6, "pause": 1}),
    after((4, 4), at=[0, 0, 5]),
    on("goal"),
]
LANE = [box((0, 0, 0), (4, 16, 0.5)), on("goal", at=[0, 6, 0])]
JUMP = [box((0, 0, 0), (4, 24, 0.5)), after((6, 10), at=[0, 5, -2]), on("goal")]
PAD_JUMP = [
    box((0, 3, 0), (4, 10, 0.5)),
    on("dash_pad", at=[0, 3, 0], speed=20),
    {"type": "ramp", "after": True, "length": 6, "rise": 1.5, "launch": True},
    after((8, 30), at=[0, 11, -3]),
    on("goal", at=[0, 10, 0]),
]
TWO_SWITCHES = [
    box((0, 0, 0), (12, 4, 0.5)),
    on("switch", at=[-5, 0, 0], show="first"),
    after((3, 14), name="first"),
    after((10, 4)),
    on("switch", at=[4, 0, 0], move={"part": "second", "by": [0, 0, 30]}),
    after((3, 14), name="second", at=[0, 0, -30]),
    after((4, 4), at=[0, 0, 30]),
    on("goal"),
]
FORK = [
    box((0, 0, 0), (20, 4, 0.5)),
    on("goal", at=[3, 0, 0], heading=90),
    on("goal", at=[-8, 0, 0], heading=90),
    after((1, 6)),
    on("artifact", at=[0, 2, 0]),
]
TRAP = [
    box((0, 0, 0), (12, 4, 0.5)),
    on("switch", name="lever", at=[-5, 0, 0], hide="bridge"),
    after((3, 30), name="bridge"),
    after((4, 4)),
    on("goal"),
]
OUT_OF_REACH = [box((0, 4, 0), (4, 12, 0.5)), after((4, 4), at=[0, 30, 10]), on("goal")]


def written(folder, parts, name="level", **more):
    path = folder / f"{name}.json"
    data = {"format": 1, "name": name, "start": {"at": [0, 0, 0]}, "parts": parts, **more}
    path.write_text(json.dumps(data), encoding="utf-8")
    return path
