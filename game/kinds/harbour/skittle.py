"""A wind-up skittle, for a see-saw's weight to knock over."""

from enum import auto

from game.content.level import MapObject
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Vec
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

HIT_WITHIN = 105.0  # px of where the weight lands


class SkittleProperties(Properties, frozen=True, kw_only=True):
    """A skittle that sails to and fro along this line, until a see-saw's weight lands on it."""

    form = "path"
    speed: Distance = 70.0  # px/s
    tough: bool = False  # it has a hard hat, and only a hard pound's throw knocks it over
    do: Effects = Effects()  # runs when it falls

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness", reach=1200, repeats=False)


def place_after(placed: MapObject[Properties], sailed: float) -> Vec:
    """Return where the skittle is once it has sailed so far."""
    length = placed.outline.length
    point = placed.outline.interpolate(length - abs(length - sailed % (2 * length)))
    return point.x, point.y


class SkittleState(State):
    SAILING = auto()
    WOBBLING = auto()
    FALLEN = auto()


class SkittleView(ThingView, frozen=True):
    state: SkittleState
    sailed: float = 0.0  # px in all


SKITTLE = Kind(
    "skittle",
    SkittleState,
    properties=SkittleProperties,
    view=SkittleView,
    done_in=(SkittleState.FALLEN,),
    impacts={SkittleState.FALLEN: 0.35},
)
