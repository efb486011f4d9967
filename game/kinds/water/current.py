from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, Speed
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class CurrentProperties(Properties, frozen=True, kw_only=True):
    """Water that carries ducks and floats along."""

    form = "area"
    # degrees clockwise from east in which it flows, added to the object's rotation
    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    speed: Speed = 200.0  # px/s at which it flows

    def role(self, tables: Tables) -> Role:
        return Role(flow=self.speed)


class CurrentView(ThingView, frozen=True):
    state: Still
    speed: float = 0.0  # px/s, along its angle


CURRENT = Kind("current", Still, properties=CurrentProperties, view=CurrentView, moves_water=True)
