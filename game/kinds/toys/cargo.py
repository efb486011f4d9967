"""Something for a duck to carry to a `dish`."""

from enum import auto
from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

RADIUS = 36.0  # px


class CargoProperties(Properties, frozen=True, kw_only=True):
    """A heavy bar of soap, to be carried to a `dish`. It slows the duck who carries it."""

    look: Annotated[str, KeyOf("props")] = ""  # the prop that it is, if it is not soap
    do: Effects = Effects()  # runs when it is first picked up

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=RADIUS + tables.tuning.talk.reach, wanted="maybe", repeats=False)


class CargoState(State):
    RESTING = auto()
    CARRIED = auto()
    PLACED = auto()


class CargoView(ThingView, frozen=True):
    state: CargoState


CARGO = Kind(
    "cargo", CargoState, properties=CargoProperties, view=CargoView, done_in=(CargoState.CARRIED, CargoState.PLACED)
)
