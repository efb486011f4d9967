"""A fence of reeds. Each straw is a part, so that it takes its own turn by depth."""

from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Part, Still

FENCE = 14.0  # px


class ReedsProperties(Properties, frozen=True, kw_only=True):
    """A fence of straws that stops ducks, riders and spray, and lets empty bubbles through."""

    form = "path"

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", radius=FENCE, solid="yes")


class ReedsView(ThingView, frozen=True):
    state: Still


class ReedView(ThingView, frozen=True):
    """One straw of the fence."""

    state: Still


REEDS = Kind("reeds", Still, properties=ReedsProperties, view=ReedsView)
REED = Part("reed", Still, view=ReedView)
