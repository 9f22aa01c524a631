"""The three bots. They differ only in how late, how shaky and how far off the beat they are."""

from typing import NamedTuple


class Skill(NamedTuple):
    delay: float  # seconds between what happens and what it sees
    tremor: float  # shares of full tilt by which its hand wanders, whatever it is doing
    slip: float  # the same, as a share of the tilt that it means to give
    blur: float  # metres by which it misjudges where the ball is, and more at speed
    offbeat: float  # seconds by which its sense of the movers' timing wanders


SKILLS = {
    "novice": Skill(delay=0.30, tremor=0.20, slip=0.40, blur=0.34, offbeat=0.26),
    "middling": Skill(delay=0.22, tremor=0.15, slip=0.28, blur=0.26, offbeat=0.16),
    "expert": Skill(delay=0.15, tremor=0.06, slip=0.13, blur=0.09, offbeat=0.07),
}
BEST = "expert"
