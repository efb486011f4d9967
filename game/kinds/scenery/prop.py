from typing import Annotated, Literal

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class PropProperties(Properties, frozen=True, kw_only=True):
    """A piece of scenery."""

    look: Annotated[str, KeyOf("props")] = "buoy"  # which prop it is
    do: Effects = Effects()  # runs the first time that it [answers a poke](reactions.md), so it can hide something
    on: Literal["any", "spray", "quack", "pound", "bump"] = "any"  # the poke that it takes

    def role(self, tables: Tables) -> Role:
        radius = tables.props[self.look].radius
        return Role(radius=radius, solid="yes" if radius else "no")


class PropView(ThingView, frozen=True):
    state: Still
    look: str = ""  # a key of Tables.props


PROP = Kind("prop", Still, properties=PropProperties, view=PropView, obstacle_in=tuple(Still))
