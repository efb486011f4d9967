from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Speed
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class FanProperties(Properties, frozen=True, kw_only=True):
    """A clockwork fan. It carries a duck that jumps or flutters in its breeze, and a dive cuts through it."""

    # degrees clockwise from east in which it blows, added to the object's rotation
    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    reach: Distance = 700.0  # px that the breeze reaches
    width: Distance = 400.0  # px across the breeze
    speed: Speed = 240.0  # px/s of the breeze
    blows: Conditions = Conditions()  # it blows only while these hold

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=self.width,
            needs=self.blows,
            lift=tables.tuning.air.jump_height,
            roam=self.reach,
        )


class FanState(State):
    OFF = auto()
    ON = auto()


class FanView(ThingView, frozen=True):
    state: FanState


FAN = Kind("fan", FanState, properties=FanProperties, view=FanView)
