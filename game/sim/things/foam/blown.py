"""A bubble from the wand, as plain data."""

from game.core.command import Player, Vec
from game.kinds.foam.wand import BubbleState
from game.sim.things.foam.bubble_physics import Bubble

EMPTY_RADIUS, RIDDEN_RADIUS = 52.0, 72.0  # px
SPEED = 620.0  # px/s at which it leaves the wand
GRIP, DRAG, BRAKE = 620.0, 420.0, 1600.0  # px/s²


class Blown(Bubble, kw_only=True):
    number: int
    since: int
    until: int
    height: float  # the height that it rises or sinks toward
    state: BubbleState = BubbleState.EMPTY
    air: float = 1.0  # share of a full bubble's air that it brings
    flight: float = 0.0  # px for which an empty one has still to keep its speed
    seeks: int | None = None  # a thing's id, or 0 for the other duck
    rider: Player | None = None
    home: tuple[float, float, float] = (0.0, 0.0, 0.0)  # where its duckling was
    is_stale: bool = False  # it was blown before the other duck had got over bursting out, and will not catch it
    headway: Vec = (0.0, 0.0)  # where it last was when it had got anywhere
    stalled: int = 0  # ticks for which a draught has held it there
