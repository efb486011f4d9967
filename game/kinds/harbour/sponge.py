"""Declares the class `sponge`."""

from typing import Annotated

from msgspec import Meta

from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.harbour.craft import CraftProperties
from game.kinds.kind import Kind
from game.kinds.toys.adrift import AdriftState, AdriftView

TALLEST_SPONGE = 256.0
SpongeHeight = Annotated[float, Meta(ge=48, le=TALLEST_SPONGE)]


class SpongeProperties(CraftProperties, frozen=True, kw_only=True):
    """A step to push into its berth, where spray may swell it into a lift."""

    look = "step_sponge"

    top: SpongeHeight = 80.0  # px above the water, when dry
    swells: Annotated[float, Meta(ge=0, le=TALLEST_SPONGE)] = 0.0  # px: its top when soaked; 0 never swells

    def role(self, tables: Tables) -> Role:
        radius = min(tables.floats[self.look].size) / 2
        return Role(worked_by="spray", radius=radius, top=max(self.top, self.swells), drifts=True, repeats=False)


class SpongeView(AdriftView, frozen=True):
    top: float = 0.0  # px above the water


SPONGE = Kind("sponge", AdriftState, properties=SpongeProperties, view=SpongeView, can_be_stood_on=True)
