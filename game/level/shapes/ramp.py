from functools import cached_property

from game.level.fields import Flag, NotNegative, Number, Positive, key
from game.level.shapes.track import Road
from game.level.ways.stations import Section
from game.level.ways.way import Look, Way
from game.level.ways.written import Step, WrittenWay


class Ramp(Road):
    """A straight slope, level at both ends. `at` is the middle of its near end."""

    length: Positive = key(..., "Its length, on the level.")
    rise: Number = key(..., "Metres that it climbs; negative goes down.")
    launch: Flag = key(False, "Leaves the far end sloping, to jump from.")
    fillet: NotNegative = key(2.0, "Metres over which the slope eases in, and out. 0 is a crease.")

    @cached_property
    def way(self) -> Way:
        step = Step.model_construct(straight=self.length, rise=self.rise, launch=self.launch)
        look = Look(Section(self.width), self.rails or ())
        return Way(WrittenWay.model_construct(steps=(step,)), look, self.fillet)
