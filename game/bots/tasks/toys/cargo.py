"""Whoever picks up the cargo has the half of the leg that carries it."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.kinds.toys.cargo import CARGO, CargoState


class CargoTactics(Tactics):
    kind = CARGO
    is_load = True

    def use(self, bot: Bot, name: str) -> Play:
        return bot.until(lambda: bot.is_in_state(name, CargoState.PLACED), super().use(bot, name))

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.is_in_state(name, CargoState.PLACED) or super().is_used(observer, name)
