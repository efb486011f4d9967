"""Declares the class `landing`."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class LandingProperties(Properties, frozen=True, kw_only=True):
    """Where a boat puts its crew ashore, and waits on its course nearby to take them on."""

    needs: Conditions = Conditions()  # before anyone can board
    do: Effects = Effects()  # when the boat first ties up
    onward: Effects = Effects()  # when it first casts off

    def role(self, tables: Tables) -> Role:
        return Role(reach=300, repeats=False)


class LandingState(State):
    STILL = auto()
    REACHED = auto()
    LEFT = auto()


LANDING = Kind("landing", LandingState, properties=LandingProperties)
