"""A lighthouse that the story lights."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

BEACON_RADIUS = 84.0  # px


class BeaconProperties(Properties, frozen=True, kw_only=True):
    """A tall lighthouse, whose beams sweep round once it is lit."""

    needs: Conditions = Conditions()  # it is lit while these hold

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", radius=BEACON_RADIUS, solid="yes")


class BeaconState(State):
    DARK = auto()
    LIT = auto()


class BeaconView(ThingView, frozen=True):
    state: BeaconState


BEACON = Kind("beacon", BeaconState, properties=BeaconProperties, view=BeaconView, obstacle_in=tuple(BeaconState))
