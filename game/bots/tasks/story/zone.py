"""The partner follows the player into a zone that waits for both ducks."""

from game.bots.tactics import Tactics
from game.content.level import MapObject
from game.content.properties import Properties
from game.kinds.story.zone import ZONE, ZoneProperties


class ZoneTactics(Tactics):
    kind = ZONE

    def needs_both(self, placed: MapObject[Properties]) -> bool:
        return isinstance(placed.properties, ZoneProperties) and placed.properties.who == "both"
