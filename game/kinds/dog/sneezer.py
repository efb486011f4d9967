"""Dozer asleep with a ticklish nose."""

import math
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Player
from game.core.geometry import Located, Spot, apart, bearing, turn_between
from game.kinds.dog.dog import BARK_IMPACT, DogState, DogView
from game.kinds.dog.sleeper import EarshotProperties
from game.kinds.kind import Kind
from game.kinds.traits import Ride

NOSE, SPREAD = math.radians(40), math.radians(55)  # the way that he is drawn lying, and the angle to either side
BLAST = 400.0  # px from his middle within which a sneeze picks a duck up
RISE = 240.0  # px by which a flight rises above a straight line


class SneezerProperties(EarshotProperties, frozen=True, kw_only=True):
    """Dozer asleep, facing south-east. Spray from the duck in his dream tickles him, and he sneezes when it stops.

    That blows the other duck straight away from his nose, the further for a longer tickle, and his next breath sucks
    it back. He then dreams of that duck. Once no duckling is lost within his `reach` he dreams of both, and a tickle
    from both blows both away: for good, if they come down safely near `to`. He wakes as a `sleeper` does.
    """

    radius: Distance = 460.0  # px within which he hears
    reach: Annotated[float, Meta(ge=600, le=2000)] = 1200.0  # px that he blows one duck at most
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where the great sneeze for both is meant to take them
    lands_within: Distance = 560.0  # px from there
    cleared: Effects = Effects()  # runs once no duckling is lost within his reach
    arrives: Effects = Effects()  # runs when both ducks have come down there

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", lift=RISE, roam=self.reach, to=self.to)


class SneezerView(DogView, frozen=True):
    dreams_of: Player | None = None  # the duck who is to tickle him. With none, both are
    power: float = 0.0  # px from him at which a sneeze would now set a duck down
    arcs: tuple[tuple[Player, Spot], ...] = ()  # who would fly, and to where


def is_before_his_nose(dog: Located, who: Located, within: float = BLAST) -> bool:
    return apart(dog, who) <= within and abs(turn_between(NOSE, bearing(dog, who))) <= SPREAD


SNEEZER = Kind(
    "sneezer",
    DogState,
    properties=SneezerProperties,
    view=SneezerView,
    obstacle_in=tuple(DogState),
    impacts={DogState.BARK: BARK_IMPACT, DogState.SHAKING: 0.6},
    ride=Ride((DogState.SHAKING, DogState.SNORE), pose="spin", pace=14, shares_camera=True),
)
