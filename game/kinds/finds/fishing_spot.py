from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

SPOT_RADIUS = 130.0  # px


class FishingSpotProperties(Properties, frozen=True, kw_only=True):
    """A place to fish, where the rare fish are."""

    fish: Annotated[str, KeyOf("fish")] = ""  # the kind of fish that is common here

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=SPOT_RADIUS + tables.tuning.talk.reach, wanted="maybe")


class FishingSpotView(ThingView, frozen=True):
    state: Still


FISHING_SPOT = Kind("fishing_spot", Still, properties=FishingSpotProperties, view=FishingSpotView)
