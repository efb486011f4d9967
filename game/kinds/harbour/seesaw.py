"""A see-saw, its measurements, and its parts: the bullseye, the weight and the mark of the drop."""

from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.core.geometry import Located, Spot
from game.kinds.kind import Kind, Part, Still


class _SeesawSize(NamedTuple):
    arm: float = 112.0  # from the pivot to the middle of either end
    pad: float = 54.0  # the radius of an end
    low: float = 16.0
    high: float = 60.0


SEESAW_SIZE = _SeesawSize()
HARD_DROP = 112.0  # px that a pound falls to count as hard: above any jump, and well below a high jump
RELOAD_TIME = 0.6  # s after a throw has landed


def ends_of(seesaw: Located, z: float, lie: float) -> tuple[Spot, Spot]:
    """The tops of its seat and of its pedal, at rest. Its `lie` is 0 if the pedal is to the east, and else pi."""
    arm = -SEESAW_SIZE.arm if lie else SEESAW_SIZE.arm
    return (seesaw.x - arm, seesaw.y, z + SEESAW_SIZE.low), (seesaw.x + arm, seesaw.y, z + SEESAW_SIZE.high)


class SeesawProperties(Properties, frozen=True, kw_only=True):
    """Throws whoever or whatever is on its blue seat when its red pedal is pounded."""

    # where it throws to; with none, straight up. A landing on another see-saw tips that one.
    # A `spyglass` aims it
    to: Annotated[int, RefersTo(("landmark", "seesaw", "spyglass"))] = 0
    # where a hard pound throws to instead. That is one from a high jump, or the landing of another hard throw
    far: Annotated[int, RefersTo(("landmark",))] = 0
    rise: Distance = 280.0  # px by which the arc rises above a straight line
    seconds: Annotated[float, Meta(ge=0.2, le=10)] = 1.3  # seconds in the air
    drop: Distance = 0.0  # px that a pound must fall. From 200, that takes a launch
    stiff: bool = False  # no pound tips it, but only what another see-saw throws, or its `jumper`
    # a character who jumps on the pedal, and back again, once both ducks are on the seat
    jumper: Annotated[int, RefersTo(("npc",))] = 0
    # `weight` has one sitting on the seat, and with `tool` a duck may lay its tool there.
    # A duck catches a tool that comes down on it, and one that falls in hot water is back on the seat
    load: Literal["nothing", "weight", "tool"] = "nothing"
    do: Effects = Effects()  # runs when a character that it threw lands, or its `jumper` has thrown both ducks

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", radius=SEESAW_SIZE.arm, top=SEESAW_SIZE.high, to=self.far or self.to)


class SeesawState(State):
    READY = auto()
    STRAINED = auto()
    TIPPED = auto()


class SeesawView(ThingView, frozen=True):
    state: SeesawState
    tilt: float = 0.0  # 0 is at rest, and 1 has the pedal down


class BullseyeEvent(StrEnum):
    """What it announces besides its changes of state."""

    HIT = auto()


class BullseyeView(ThingView, frozen=True):
    """Where a see-saw throws to. Its radius is the length of the throw."""

    state: Still
    rise: float = 0.0  # px by which the arc rises above a straight line
    seesaw: int = 0  # its id
    is_picked: bool = True  # of a see-saw's two arcs, a pound would now throw along this one
    is_hard: bool = False  # it takes a hard pound


class WeightView(ThingView, frozen=True):
    """The weight that a see-saw throws."""

    state: SeesawState


class DropMarkView(ThingView, frozen=True):
    """The height from which a see-saw's pedal must be pounded."""

    state: SeesawState
    drop: float = 0.0  # px


SEESAW = Kind("seesaw", SeesawState, properties=SeesawProperties, view=SeesawView, can_be_stood_on=True)
BULLSEYE = Part("bullseye", Still, view=BullseyeView, events=BullseyeEvent)
WEIGHT = Part("weight", SeesawState, view=WeightView)
DROP_MARK = Part("drop_mark", SeesawState, view=DropMarkView)
