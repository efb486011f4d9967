"""How one bot raises stepping stones with its spray, and how the other hops across them."""

import math
from typing import Annotated

from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Command
from game.kinds.switches.target import TargetView


class HopAcross(TaskAt, frozen=True, tag="hop"):
    """From there, jumps onto each of the platforms `via` once it has risen, and then to `to`."""

    via: Annotated[tuple[str, ...], Meta(min_length=1)]
    to: str

    def play(self, bot: Bot) -> Play:
        pilot, stops = bot.pilot, (*self.via, self.to)
        while not (pilot.is_grounded and self._is_across(bot)):
            stone = next((n for n, name in enumerate(self.via) if math.dist(pilot.place, bot.place(name)) < 100), None)
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif stone is not None and pilot.me.z > pilot.frame.water:
                yield from self._leap(bot, stops[stone + 1])
            elif math.dist(pilot.place, bot.place(self.at)) < NEAR:
                yield from self._leap(bot, stops[0])
            elif math.hypot(pilot.me.vx, pilot.me.vy) < 400 and self._is_before(bot):
                yield from pilot.settle_at(bot.place(self.at), 40)
            else:
                yield Command.of(pilot.way_to(bot.place(self.at)))

    def _leap(self, bot: Bot, name: str) -> Play:
        if bot.thing(name) or bot.placed(name).id not in bot.pilot.level.passing_slabs:
            yield from bot.pilot.leap_to(bot.place(name))
        else:
            yield AT_REST

    def _is_before(self, bot: Bot) -> bool:
        end = bot.place(self.to)
        return math.dist(bot.pilot.place, end) > math.dist(bot.place(self.at), end)

    def _is_across(self, bot: Bot) -> bool:
        start = bot.place(self.at)
        return math.dist(bot.pilot.place, start) > math.dist(bot.place(self.to), start) - NEAR and not self._is_before(
            bot
        )

    def is_done(self, observer: Observer) -> bool:
        return observer.pilot.is_grounded and self._is_across(observer)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class KeepLit(HelpTask, frozen=True, tag="light"):
    """From there, sprays whichever of the targets `via` is nearest to going out."""

    via: Annotated[tuple[str, ...], Meta(min_length=1)]

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._light(bot))

    def _light(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while targets := [target for name in self.via if (target := bot.thing(name, TargetView))]:
            yield from pilot.go(bot.place(self.at), NEAR)
            target = min(targets, key=lambda it: it.time_left)
            for _ in range(20):
                yield pilot.spray_at(target, pilot.stick_to_stop_at(bot.place(self.at)))

    def is_being_given(self, observer: Observer) -> bool:
        return observer.duck.stream is not None and observer.gap_to(observer.place(self.at)) < 3 * NEAR
