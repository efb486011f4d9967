"""Whoever picks up the cargo has the half of the leg that carries it."""

from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.kinds.toys.cargo import CARGO, CargoState


class CargoTactics(Tactics):
    kind = CARGO
    is_load = True

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, CargoState.PLACED) or super().is_used(observer, name)
