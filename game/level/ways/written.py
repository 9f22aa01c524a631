"""A way as it is written: steps, as a driver would give them, or points to pass through."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from game.level import limits
from game.level.fields import (
    Flag,
    NotNegative,
    Number,
    Point,
    Positive,
    Shorthand,
    Spec,
    SurfaceName,
    Word,
    key,
)
from game.level.problems import Refusal
from game.level.shapes.rails import Sides

Profile = Annotated[Literal["flat", "railed", "gutter", "halfpipe", "ridge", "tube"], Word]

PROFILE_HELP = "Its cross-section. The middle stays at the height of the way."
OFFSET_HELP = "Metres that it lies to the right of its way, for lanes and walls side by side."
EDGE_HELP = "Degrees that the floor slopes at its edges, in place of the profile's: -90 to 180."


class Change(Spec):
    """These hold from here on. Width, bank, profile and offset are reached by the step's end."""

    width: Positive | None = key(None, "The width that it changes to.")
    bank: Number | None = key(None, "The lean that it changes to. Positive suits a right turn.")
    profile: Profile | None = key(None, "The cross-section that it changes to.")
    edge: Number | None = key(None, EDGE_HELP)
    offset: Number | None = key(None, "The offset that it changes to.")
    rails: Sides | None = key(None, "The sides that have a rail, from the start of this step.")
    surface: SurfaceName | None = key(None, "What it is made of, from the start of this step.")
    blend: Positive | None = key(None, "Makes the changes within this many metres, not all of it.")
    ease: Annotated[Literal["smooth", "linear"], Word] = key("smooth", "How they are made.")
    fillet: NotNegative | None = key(None, "The track's `fillet`, for this step alone.")
    launch: Flag = key(False, "Ends this step still sloping, as a jump does.")


class Step(Change):
    """A stretch of a way: one of `straight`, `turn`, `loop` and `gap`. A bare number is a
    `straight`. Width, bank, profile, rails and surface hold until a later step changes them."""

    straight: Positive | None = key(None, "Metres straight on.")
    turn: Number | None = key(
        None, "Degrees to turn right; negative is left. With `rise`, a helix."
    )
    loop: Number | None = key(
        None, "Degrees to curve up; negative is down. 360 loops the loop. The slope carries on."
    )
    gap: Positive | None = key(None, "Metres straight on with no floor.")
    radius: NotNegative | None = key(None, "Of a turn or loop, to the middle. 0 is a sharp corner.")
    rise: Number = key(0.0, "Metres climbed over the step; negative goes down.")
    shift: Number = key(0.0, "Metres moved to the right in an S, on a straight, gap or loop.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.straight, self.turn, self.loop, self.gap].count(None) != 3:
            raise Refusal('a step needs just one of "straight", "turn", "loop" and "gap"')
        curve = self.loop if self.turn is None else self.turn
        if curve is None:
            if self.radius is not None:
                raise Refusal('only a "turn" or "loop" has a radius', "radius")
            return self
        if not 0.01 <= abs(curve) <= limits.TURN:
            raise Refusal(f"a curve should be of more than 0 degrees, up to {limits.TURN}")
        if self.radius is None or (self.loop and not self.radius):
            raise Refusal(
                'it needs a "radius"' + (" (0 makes a sharp corner)" if self.turn else "")
            )
        if self.turn and self.shift:
            raise Refusal("a turn cannot also shift", "shift")
        if self.rise and (self.loop or not self.radius):
            raise Refusal("a loop or a sharp corner cannot also rise", "rise")
        return self


class Waypoint(Change):
    """A point that a way passes, with changes that are made on the way to it. A bare `[x, y]` or
    `[x, y, z]` is an `at`."""

    at: Point = key(..., "Where it is, measured from the part's `at`.")
    round: NotNegative | None = key(None, "The radius of this corner, in place of the way's.")
    gap: Flag = key(False, "Leaves out the floor on the way to this point.")


def _bare_straight(value: Any) -> Any:
    return {"straight": value} if isinstance(value, int | float | str) else value


def _bare_point(value: Any) -> Any:
    return {"at": value} if isinstance(value, list) else value


class WrittenWay(Spec):
    steps: tuple[
        Annotated[Step, BeforeValidator(_bare_straight), Shorthand(("number", "string"))], ...
    ] = key((), "Its steps, starting at `at` and facing its heading.", max_length=limits.STEPS)
    points: tuple[Annotated[Waypoint, BeforeValidator(_bare_point), Shorthand(("array",))], ...] = (
        key((), "Points to pass through, in place of `steps`.", max_length=limits.STEPS)
    )
    round: NotNegative = key(0.0, "The radius of the corners between `points`. 0 is sharp.")
    smooth: Flag = key(False, "Curves through the `points`, with no corners.")
    closed: Flag = key(
        False, "Joins the last point to the first. Unless smooth, it starts midway between them."
    )

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if bool(self.steps) == bool(self.points):
            raise Refusal('give either "steps" or "points"')
        if self.points and len(self.points) < 2 + self.closed:
            raise Refusal(f"needs at least {2 + self.closed} points", "points")
        for name in ("round", "smooth", "closed") if self.steps else ():
            if getattr(self, name):
                raise Refusal('is for "points", not "steps"', name)
        return self
