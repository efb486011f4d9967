"""The partner follows the player into the goal."""

from game.bots.tactics import Tactics
from game.content.level import MapObject
from game.content.properties import Properties
from game.kinds.story.goal import GOAL


class GoalTactics(Tactics):
    kind = GOAL

    def needs_both(self, placed: MapObject[Properties]) -> bool:
        return True
