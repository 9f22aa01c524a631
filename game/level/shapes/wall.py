from functools import cached_property

from game.level.fields import NotNegative, Number, Positive, key
from game.level.folder import Folder
from game.level.shapes.shape import Solid
from game.level.shapes.track import Swept
from game.level.ways import sweeping
from game.level.ways.stations import Section
from game.level.ways.way import Look, Way
from game.level.ways.written import OFFSET_HELP, WrittenWay


class Wall(Swept, WrittenWay):
    """A wall that stands along a way, written as a track's is."""

    height: Positive = key(1.0, "Its height.")
    width: Positive = key(0.3, "How thick it is.")
    offset: Number = key(0.0, OFFSET_HELP)
    fillet: NotNegative = key(4.0, "Metres over which a climb eases in, and out.")

    @property
    def stands(self) -> bool:
        return True

    @cached_property
    def way(self) -> Way:
        return Way(self, Look(Section(self.width, offset=self.offset)), self.fillet)

    def solids(self, folder: Folder) -> list[Solid]:
        sweeping.refuse_folds(self.way, lambda span: 0.0)
        return [
            sweeping.bar(stations, 0, stations.width / 2, 0.0, self.height)
            for _, stations in sweeping.runs(self.way, lambda span: None)
        ]
