"""A water level that the story sets."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Height, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind, Still


class TideProperties(Properties, frozen=True, kw_only=True):
    """While it is there, the water makes for its level. Give each tide a `when` that holds for no other.

    A `plug` that is held overrules it. Floats, ducklings and characters go with the water, and switches stay on their
    platforms.
    """

    level: Height = 0.0  # px above the water's starting level
    speed: Annotated[float, Meta(gt=0, le=300)] = 55.0  # px/s at which the water rises or falls

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", water_levels=(self.level,))


TIDE = Kind("tide", Still, properties=TideProperties)
