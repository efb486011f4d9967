"""How a bot fishes, and how it helps a partner who does."""

import math

from game.bots.bot import SPRAYING_DISTANCE, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command
from game.core.moves import FISHING, MoveState

_THUMB = 6  # ticks between presses


class Fish(TaskAt, frozen=True, tag="fish"):
    """Fishes there until the conditions hold."""

    until: str

    def play(self, bot: Bot) -> Play:
        pilot, has_enough = bot.pilot, bot.watching(self.until)
        while not has_enough() or pilot.me.state is MoveState.FISH_CHEERING:
            if pilot.me.state in FISHING:
                yield fish(pilot)
            else:
                yield from bot.use(self.at)
        while pilot.me.state in FISHING:
            yield from pilot.tap(Button.QUACK)

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()


class Help(HelpTask, frozen=True, tag="help"):
    """Waits at a fishing spot and sprays the partner's bobber."""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._help(bot))

    def _help(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            yield from pilot.go(bot.place(self.at), pilot.tuning.spray.range * SPRAYING_DISTANCE)
            fishing = pilot.partner.fishing
            yield pilot.spray_at(fishing) if fishing and fishing.catch else AT_REST


def fish(pilot: Pilot) -> Command:
    """Returns this tick's Command, in any of the fishing states."""
    me, presses = pilot.me, pilot.frame.tick % _THUMB == 0
    if not me.fishing:
        return AT_REST
    if catch := me.fishing.catch:
        dx = catch.fish_x + math.cos(catch.fish_angle) * 0.08 - catch.reticle_x
        dy = catch.fish_y + math.sin(catch.fish_angle) * 0.08 - catch.reticle_y
        stuns = presses and catch.on_fish and catch.stun_ready == 1
        return Command.of((dx * 8, dy * 8), hold=Button.SPRAY if stuns else 0)
    bites = any(visitor.state == "biting" for visitor in me.fishing.fish)
    has_aimed = me.state is MoveState.FISH_AIMING and pilot.frame.tick - me.since > 5 * _THUMB
    return Command.of(hold=Button.JUMP if presses and (bites or has_aimed) else 0)
