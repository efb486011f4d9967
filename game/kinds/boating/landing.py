"""A stop on a `course`."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class LandingProperties(Properties, frozen=True, kw_only=True):
    """A stop for a boat, and a checkpoint. The boat puts its crew ashore here, and waits on its course nearby."""

    needs: Conditions = Conditions()  # nobody can board until these hold
    do: Effects = Effects()  # runs when the boat first ties up
    onward: Effects = Effects()  # runs when the boat first casts off

    def role(self, tables: Tables) -> Role:
        return Role(reach=300, repeats=False)


class LandingState(State):
    STILL = auto()
    REACHED = auto()
    LEFT = auto()


LANDING = Kind("landing", LandingState, properties=LandingProperties)
