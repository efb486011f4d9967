"""A tug, which drifts and moors as `craft.py` declares."""

from typing import Annotated

from game.content.properties import RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button
from game.kinds.harbour.craft import CraftProperties
from game.kinds.kind import Kind
from game.kinds.toys.adrift import AdriftState, AdriftView


class TugProperties(CraftProperties, frozen=True, kw_only=True):
    """A tin boat to ride on, which spray pushes and the magnet pulls."""

    look = "tug"

    # it lies at anchor until a duck takes its helm. That duck steers to either side of the pull, and may spray
    helm: bool = False
    # it lies at anchor until this character stops beside it and hops in. It then shies from hot water, and sets the
    # character down at the next waypoint once it has moored
    passenger: Annotated[int, RefersTo(("npc",))] = 0

    def role(self, tables: Tables) -> Role:
        model = tables.floats[self.look]
        return Role(worked_by="spray", radius=min(model.size) / 2, top=model.top, drifts=True, repeats=False)


class TugView(AdriftView, frozen=True):
    is_anchored: bool = False
    rudder: float = 0.0  # radians: the way that its helm is steering
    steering: float = 0.0  # how hard, from 0 to 1


TUG = Kind("tug", AdriftState, properties=TugProperties, view=TugView, can_be_stood_on=True, left_by=Button.INTERACT)
