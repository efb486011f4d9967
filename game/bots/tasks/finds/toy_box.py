"""Unwrapping a toy box is left to the player."""

from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import Task
from game.bots.tasks.use import Use
from game.kinds.finds.toy_box import TOY_BOX, ToyBoxState


class ToyBoxTactics(Tactics):
    kind = TOY_BOX
    is_incidental = True
    unfound_in = (ToyBoxState.WRAPPED,)

    def collect(self, name: str) -> Task:
        return Use(name)

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, ToyBoxState.OPEN)
