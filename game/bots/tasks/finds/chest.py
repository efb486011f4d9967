"""Opening a chest is left to the player."""

from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.kinds.finds.chest import CHEST, ChestState


class ChestTactics(Tactics):
    kind = CHEST
    is_incidental = True

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, ChestState.OPEN)
