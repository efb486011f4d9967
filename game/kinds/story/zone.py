"""A `rule` that waits for ducks to enter an area."""

from enum import auto
from typing import Literal

from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind
from game.kinds.story.rule import TriggerProperties


class ZoneProperties(TriggerProperties, frozen=True, kw_only=True):
    """Runs its effects and its conversation when it is entered."""

    form = "area"
    passing: bool = False  # the conversation plays while both ducks swim on
    who: Literal["any", "both", "dustin", "darlene"] = "any"  # who must be inside to set it off
    once: bool = True  # it runs only the first time

    def role(self, tables: Tables) -> Role:
        return Role(reach=0, repeats=not self.once)


class ZoneState(State):
    STILL = auto()
    FIRED = auto()


ZONE = Kind("zone", ZoneState, properties=ZoneProperties)
