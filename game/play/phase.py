"""The states of a visit to a level."""

from enum import Enum, auto


class Phase(Enum):
    FLY_AROUND = auto()  # then BEAT
    BEAT = auto()  # a short stillness before the clock runs; then ROLLING
    ROLLING = auto()  # then HIGHLIGHT, FALLEN or CLEARED
    HIGHLIGHT = auto()  # the clock is stopped to show what a switch does; then BEAT
    FALLEN = auto()  # after a fall, a time-out or a crush; then BEAT, at the start
    CLEARED = auto()  # lasts until the player leaves or retries
