"""An alarm clock, which a sleeping Dozer must not hear."""

from enum import auto

from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

RADIUS = 36.0  # px


class ClockProperties(Properties, frozen=True, kw_only=True):
    """An alarm clock. It rings when Dozer or a duck bumps it, which soon wakes him. Spray muffles it with suds."""

    lasts: Seconds = 7.0  # seconds for which it stays muffled

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", radius=RADIUS, solid="yes")


class ClockState(State):
    TICKING = auto()
    RINGING = auto()
    MUFFLED = auto()


class ClockView(ThingView, frozen=True):
    state: ClockState


CLOCK = Kind("clock", ClockState, properties=ClockProperties, view=ClockView, obstacle_in=tuple(ClockState))
