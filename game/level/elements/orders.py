"""How an element acts on named parts when it fires."""

from game.level.elements.element import ElementSpec
from game.level.fields import Axis, Name, NotNegative, Number, Positive, Some, Spec, Vector, key
from game.level.motions.motion import Ease
from game.level.space import UP, ZERO


class Move(Spec):
    """What an order does to a part once and for all. The vectors are in that part's axes, as its
    own motion's would be."""

    part: Some[Name] = key(..., "The parts to move.")
    by: Vector = key(ZERO, "How far they go.")
    turn: Number = key(0.0, "Degrees that they turn.")
    axis: Axis = key(UP, "They turn about this, by the right-hand rule.")
    pivot: Vector = key(ZERO, "A point on the axis, measured from each part's `at`.")
    seconds: Positive = key(1.0, "How long it takes.")
    delay: NotNegative = key(0.0, "Seconds before it begins.")
    ease: Ease = key("smooth", "How it gathers and loses speed.")


class Orders(ElementSpec):
    """What a switch, a breakable, a guard or a boss does to other parts when it fires. A switch
    stays fired after a fall; the others are whole again in each attempt."""

    start: Some[Name] = key((), "Parts to set going, with all the motions within them.")
    stop: Some[Name] = key((), "Parts to stop. Each finishes its cycle, and so rests at its `at`.")
    show: Some[Name] = key((), "Parts that appear.")
    hide: Some[Name] = key((), "Parts that vanish.")
    move: Some[Move] = key((), "Parts to slide or turn.")
