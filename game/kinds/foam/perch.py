from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class PerchProperties(Properties, frozen=True, kw_only=True):
    """A tree. A duckling that is placed at its foot sits in its nest, where only a bubble reaches it.

    That bubble stays up over hot water, and moves with spray.
    """

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing")


class PerchView(ThingView, frozen=True):
    state: Still


PERCH = Kind("perch", Still, properties=PerchProperties, view=PerchView, obstacle_in=tuple(Still))
