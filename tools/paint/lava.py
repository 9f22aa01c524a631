"""A sea of lava from above: plates of crust, which shrink to rafts where a river runs."""

import numpy as np
from PIL import Image
from scipy.spatial import KDTree

from game.render.geometry.arrays import Floats
from tools.paint.fields import SIZE, blurred, finished, noise, over, rgb, rising

PLATES = 1100
COOL_CRACK, HOT_CRACK = 2.6, 30.0  # pixels


def lava() -> Image.Image:
    heat = rising(-np.abs(noise(61, 2.2, 2, 7)), -1.25, 0.0)
    from_crack, tone = _plates()
    inland = from_crack - COOL_CRACK - HOT_CRACK * heat**4
    crust = rising(blurred(rising(inland, -1, 1), 1.5), 0.3, 0.7)
    open_water = 1 - blurred(crust, 9)

    melt = over(rgb("#a01814"), "#f0440c", rising(heat + 0.2 * noise(62, 2.0, 6, 30), -0.2, 0.7))
    swirl = open_water + 0.07 * noise(63, 1.6, 14, 70)
    melt = over(melt, "#ff7010", rising(swirl, 0.66, 0.72))
    melt = over(melt, "#ffa428", rising(swirl, 0.99, 1.04))

    rock = over(rgb("#1c0e1e"), "#341a2c", tone)
    relief = blurred(np.clip(inland, 0, 9), 1.5)
    rock = over(rock, "#54283a", 0.7 * rising(relief - np.roll(relief, (-3, 3), (0, 1)), 1.2, 2.0))
    rock = over(rock, "#8c1c14", 0.9 * rising(1 - blurred(crust, 14), 0.05, 0.75))
    return finished(over(melt, rock, crust))


def _plates() -> tuple[Floats, Floats]:
    """Each pixel's distance from the edge of its plate, and a share that is alike all over one."""
    dice = np.random.default_rng(6)
    middles = KDTree(dice.uniform(0, SIZE, (PLATES, 2)), boxsize=SIZE)
    bends = np.stack([noise(seed, 1.7, 8, 90) for seed in (64, 65)], axis=-1) * 5
    pixels = np.indices((SIZE, SIZE)).transpose(1, 2, 0)
    distances, nearest = middles.query((pixels + bends + SIZE) % SIZE, k=2)
    return np.diff(distances)[..., 0], dice.random(PLATES)[np.asarray(nearest)[..., 0]]
