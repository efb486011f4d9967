"""An updraught for the bubbles of a `wand`."""

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

TAP_RADIUS = 100.0


class GreatTapProperties(Properties, frozen=True, kw_only=True):
    """A great tap that pours to its west, and whose steam lifts bubbles over it."""

    steam: Distance = 620.0  # px that the steam reaches round its spout
    lift: Distance = 250.0  # px by which bubbles float higher in the steam

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", radius=TAP_RADIUS, solid="yes")


class GreatTapView(ThingView, frozen=True):
    state: Still


GREAT_TAP = Kind("great_tap", Still, properties=GreatTapProperties, view=GreatTapView, obstacle_in=tuple(Still))
