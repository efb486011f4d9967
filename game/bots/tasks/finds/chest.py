"""Opening a chest is left to the player."""

from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import Task
from game.bots.tasks.use import Use
from game.kinds.finds.chest import CHEST, ChestState


class ChestTactics(Tactics):
    kind = CHEST
    is_incidental = True
    unfound_in = (ChestState.CLOSED,)

    def collect(self, name: str) -> Task:
        return Use(name)

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, ChestState.OPEN)
