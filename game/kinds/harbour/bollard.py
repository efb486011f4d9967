"""A post for the `magnet` to pull toward."""

from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

MAGNET_REACH = 540.0  # px


class BollardProperties(Properties, frozen=True, kw_only=True):
    """A tin post, to which the magnet pulls its duck."""

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness", reach=MAGNET_REACH, lift=1, roam=MAGNET_REACH)


class BollardView(ThingView, frozen=True):
    state: Still


BOLLARD = Kind("bollard", Still, properties=BollardProperties, view=BollardView, obstacle_in=tuple(Still))
