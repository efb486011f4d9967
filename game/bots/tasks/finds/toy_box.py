"""Unwrapping a toy box is left to the player."""

from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.kinds.finds.toy_box import TOY_BOX, ToyBoxState


class ToyBoxTactics(Tactics):
    kind = TOY_BOX
    is_incidental = True

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, ToyBoxState.OPEN)
