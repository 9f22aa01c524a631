"""The interface's icons."""

from game.render.canvas_icons import Icon, block, circle, polygon, star

DISC = Icon(circle(1))
RING = Icon(circle(1), circle(0.93, erases=True))
LEFT = Icon(polygon(0.1, -0.8, 0.65, -0.8, -0.05, 0, 0.65, 0.8, 0.1, 0.8, -0.6, 0))
RIGHT = Icon(polygon(-0.1, -0.8, -0.65, -0.8, 0.05, 0, -0.65, 0.8, -0.1, 0.8, 0.6, 0))
PLAY = Icon(polygon(-0.6, -0.85, 0.85, 0, -0.6, 0.85))
PAUSE = Icon(block(-0.7, -0.8, -0.2, 0.8), block(0.2, -0.8, 0.7, 0.8))
POINTER = Icon(polygon(0, -1, 0.8, 0.9, 0, 0.45, -0.8, 0.9))
STAR = Icon(star(5, 1, 0.48))
MEDAL = Icon(circle(1), star(5, 0.68, 0.3, erases=True))
ARTIFACT = Icon(
    polygon(0, -1, 0.75, 0, 0, 1, -0.75, 0),
    polygon(0, -0.62, 0, 0, -0.46, 0, erases=True),
)
NO_ARTIFACT = Icon(
    polygon(0, -1, 0.75, 0, 0, 1, -0.75, 0),
    polygon(0, -0.72, 0.54, 0, 0, 0.72, -0.54, 0, erases=True),
)
LOCK = Icon(
    circle(0.55, y=-0.4),
    circle(0.3, y=-0.4, erases=True),
    block(-0.75, -0.2, 0.75, 0.95),
    circle(0.18, y=0.35, erases=True),
)
FLAG = Icon(block(-0.7, -0.9, -0.42, 0.95), polygon(-0.42, -0.9, 0.9, -0.35, -0.42, 0.2))
SPARK = Icon(star(4, 1, 0.36))
FOLDER = Icon(polygon(-1, -0.75, -0.3, -0.75, -0.1, -0.45, 1, -0.45, 1, 0.75, -1, 0.75))
