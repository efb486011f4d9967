"""A sponge, which drifts and moors as `craft.py` declares."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.harbour.craft import CraftProperties
from game.kinds.kind import Kind
from game.kinds.toys.adrift import AdriftState, AdriftView

TALLEST_SPONGE = 320.0
BAKED_SPONGE = 256.0  # px: the height of its picture
HIGHEST_BOUNCE = 560.0  # px above its top to which a twin throws a duck
SpongeHeight = Annotated[float, Meta(ge=48, le=TALLEST_SPONGE)]


class SpongeProperties(CraftProperties, frozen=True, kw_only=True):
    """A step to push or spray into its berth. Once it has moored, spray swells it, and it shrinks as it dries."""

    look = "step_sponge"

    top: SpongeHeight = 80.0  # px above the water when it is dry
    # px above the water when it is soaked; with 0 it never swells
    swells: Annotated[float, Meta(ge=0, le=TALLEST_SPONGE)] = 0.0
    # a pound on this one throws the duck on that one, higher than the pound fell. Twins name each other, and stay put
    twin: Annotated[int, RefersTo(("sponge",))] = 0

    def role(self, tables: Tables) -> Role:
        radius = min(tables.floats[self.look].size) / 2
        if self.twin:
            return Role(worked_by="standing", radius=radius, top=self.top, lift=HIGHEST_BOUNCE, roam=4 * radius)
        return Role(worked_by="spray", radius=radius, top=max(self.top, self.swells), drifts=True, repeats=False)


class SpongeEvent(StrEnum):
    PUFFED = auto()  # its twin was pounded


class SpongeView(AdriftView, frozen=True):
    top: float = 0.0  # px above the water
    squash: float = 0.0  # from 1 just after a pound on it, or -1 after one on its twin, back to 0


SPONGE = Kind(
    "sponge", AdriftState, properties=SpongeProperties, view=SpongeView, events=SpongeEvent, can_be_stood_on=True
)
