from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Pace
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.pests.pest import PestProperties, PestState, PestView


class SharkProperties(PestProperties, frozen=True, kw_only=True):
    """A wind-up shark that circles until a boat comes, and then charges it. It can be soaked, dodged or hopped."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 0.3
    notice: Distance = 680.0  # px within which it notices a boat
    speed: Pace = 230.0  # px/s at which it charges

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray")


class SharkView(PestView, frozen=True):
    pass


SHARK = Kind("shark", PestState, properties=SharkProperties, view=SharkView)
