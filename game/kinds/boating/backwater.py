"""A stretch of a `course` that has no current."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind, Still


class BackwaterProperties(Properties, frozen=True, kw_only=True):
    """Still water, in which the helm drives a boat every way and walls cost no hearts.

    Put one before a gate, with a `when` that fails once the gate is open.
    """

    form = "area"
    width: Annotated[float, Meta(ge=200, le=1200)] = 620.0  # px across the course, within which the boat can be driven

    def role(self, tables: Tables) -> Role:
        return Role(repeats=False)


BACKWATER = Kind("backwater", Still, properties=BackwaterProperties)
