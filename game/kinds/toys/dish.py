"""The place to which a `cargo` is carried."""

from enum import auto
from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

DISH_REACH = 120.0  # px


class DishProperties(Properties, frozen=True, kw_only=True):
    """A soap dish, which takes the `cargo`."""

    look: Annotated[str, KeyOf("props")] = ""  # the prop that it is, if it is not a soap dish
    do: Effects = Effects()  # runs when it is filled

    def role(self, tables: Tables) -> Role:
        return Role(reach=DISH_REACH, takes="cargo", wanted="maybe", repeats=False)


class DishState(State):
    EMPTY = auto()
    FULL = auto()


class DishView(ThingView, frozen=True):
    state: DishState


DISH = Kind("dish", DishState, properties=DishProperties, view=DishView, done_in=(DishState.FULL,))
