"""A gate, which its switches name in `opens`."""

from enum import auto

from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class DoorProperties(Properties, frozen=True, kw_only=True):
    """A gate, opened by the effect `>name` or held open by its switches. It never closes on a duck."""

    form = "area"
    open: bool = False  # it begins open
    needs_all: bool = False  # it takes all its switches at once, and not just any one
    stays: bool = False  # once its switches have opened it, it stays open for good
    delay: Seconds = 0.0  # seconds that one which `stays` waits before it sinks, so that a scene can get there
    do: Effects = Effects()  # runs when it first stays open

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="others", solid="until worked", repeats=False)


class DoorState(State):
    CLOSED = auto()
    OPEN = auto()


class DoorView(ThingView, frozen=True):
    state: DoorState
    openness: float = 0.0  # 0 is shut and 1 is sunk


DOOR = Kind("door", DoorState, properties=DoorProperties, view=DoorView, done_in=(DoorState.OPEN,))
