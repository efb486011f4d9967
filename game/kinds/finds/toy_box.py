"""A toy box, in which a game is found."""

from enum import auto
from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

TOY_BOX_RADIUS = 48.0  # px


class ToyBoxProperties(Properties, frozen=True, kw_only=True):
    """A present with [a game](games.md) in it. Opening it sets that game's variable, which puts it on the Shelf."""

    game: Annotated[str, KeyOf("games")] = "polo"  # which game it holds
    do: Effects = Effects()  # runs when it is opened

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=TOY_BOX_RADIUS + tables.tuning.talk.reach,
            wanted="maybe",
            radius=TOY_BOX_RADIUS,
            solid="yes",
            counts=(tables.games[self.game].variable,),
            repeats=False,
        )


class ToyBoxState(State):
    WRAPPED = auto()
    OPEN = auto()


class ToyBoxView(ThingView, frozen=True):
    state: ToyBoxState


TOY_BOX = Kind(
    "toy_box",
    ToyBoxState,
    properties=ToyBoxProperties,
    view=ToyBoxView,
    obstacle_in=tuple(ToyBoxState),
    done_in=(ToyBoxState.OPEN,),
)
