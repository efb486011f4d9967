from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Speed
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class WhirlpoolProperties(Properties, frozen=True, kw_only=True):
    """Water that turns clockwise and draws inward. Its eye knocks a duck out."""

    radius: Annotated[float, Meta(ge=64, le=4000)] = 360.0  # px from its middle to its rim
    eye: Distance = 60.0  # px from its middle within which a duck is knocked out; 0 is harmless
    swirl: Speed = 300.0  # px/s round, at its fastest, half way out
    pull: Speed = 200.0  # px/s inward at the eye, fading toward its rim

    def role(self, tables: Tables) -> Role:
        return Role(radius=self.radius, flow=self.swirl + self.pull)


class WhirlpoolView(ThingView, frozen=True):
    state: Still
    eye: float = 0.0  # px of radius that knock a duck out


WHIRLPOOL = Kind("whirlpool", Still, properties=WhirlpoolProperties, view=WhirlpoolView, moves_water=True)
