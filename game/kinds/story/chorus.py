from enum import auto

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class ChorusProperties(Properties, frozen=True, kw_only=True):
    """Listens for both ducks to quack at about the same time. It shows a note for each, which lights as it quacks."""

    radius: Distance = 700.0  # px within which it hears a quack
    above: Distance = 260.0  # px up to its notes
    do: Effects = Effects()  # runs when it first hears both

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, wanted="maybe", repeats=False)


class ChorusState(State):
    LISTENING = auto()
    HEARD = auto()


class ChorusView(ThingView, frozen=True):
    state: ChorusState
    voices: tuple[bool, bool] = (False, False)  # whether each duck's quack still counts


CHORUS = Kind("chorus", ChorusState, properties=ChorusProperties, view=ChorusView, done_in=(ChorusState.HEARD,))
