"""How much is drawn, and the first choice of that from measured frame times."""

from statistics import median
from typing import Literal, NamedTuple, get_args

Quality = Literal["low", "medium", "high"]
QUALITIES: tuple[Quality, ...] = get_args(Quality)


class Graphics(NamedTuple):
    quality: Quality = "low"
    render_scale: float = 1.0  # of the window's width and height
    flashes: bool = True
    fringing: bool = True


USUAL = Graphics()


class Tier(NamedTuple):
    shadow_texels: int  # along a side of the shadow map
    reflection_scale: float  # of the picture's size; 0 mirrors only the sky and the ball
    bloom: bool  # without it, lights still wear halos
    lavish: bool  # movers cast shadows, and the sky and scenery have their finest detail
    fine_shadows: bool = False
    samples: int = 0  # on a GPU only: they halve a CPU's speed, for edges that ink has smoothed


_MEDIUM = Tier(shadow_texels=2048, reflection_scale=0.5, bloom=True, lavish=True)
TIERS: dict[Quality, Tier] = {
    "low": Tier(shadow_texels=1280, reflection_scale=0.0, bloom=False, lavish=False),
    "medium": _MEDIUM,
    "high": _MEDIUM._replace(fine_shadows=True, samples=4),
}

SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")
SMOOTH_FRAME_S = 1 / 55  # a little longer than a frame of a 60 Hz display
WARM_UP_FRAMES = 5  # drivers compile shaders as they first use them
TRIAL_S = 0.6


def in_software(renderer_name: str) -> bool:
    return any(name in renderer_name.lower() for name in SOFTWARE_DRIVERS)


class TierChooser:
    """Settles on the highest tier that runs smoothly.

    It works downward, because a display's refresh rate hides how much time a frame has to spare.
    """

    def __init__(self, renderer_name: str) -> None:
        self.settled = in_software(renderer_name)
        self.quality: Quality = "low" if self.settled else "high"
        self._frames: list[float] = []

    def note(self, frame_seconds: float) -> None:
        if self.settled:
            return
        self._frames.append(frame_seconds)
        trial = self._frames[WARM_UP_FRAMES:]
        if len(trial) < WARM_UP_FRAMES or sum(trial) < TRIAL_S:
            return
        self._frames = []
        smooth = median(trial) <= SMOOTH_FRAME_S
        if not smooth:
            self.quality = QUALITIES[QUALITIES.index(self.quality) - 1]
        self.settled = smooth or self.quality == "low"
