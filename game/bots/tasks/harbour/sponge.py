"""How one bot rises on a sponge while the other soaks it."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, Ground, Obstacle, ObstacleRule, cell_at, middle
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.craft import ADRIFT
from game.content.level import Level
from game.core.command import AT_REST, Command
from game.core.frame import DuckView
from game.core.geometry import along
from game.core.moves import UPRIGHT
from game.kinds.harbour.sponge import SpongeView
from game.kinds.toys.adrift import AdriftState, AdriftView


class Soak(HelpTask, frozen=True, tag="soak"):
    """Sprays the sponge whenever the partner is on it."""

    expects: ClassVar = {"at": AdriftView}
    needs_a_taker = True

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._soak(bot))

    def _soak(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while sponge := bot.thing(self.at, AdriftView):
            if is_aboard(pilot.me, sponge):  # its jet cannot go straight down
                around = [along(sponge, turn * math.tau / 8, 3 * NEAR) for turn in range(8)]
                yield from pilot.go(min(around, key=pilot.grid.height_at), NEAR / 2)
            yield from pilot.go((sponge.x, sponge.y), pilot.tuning.spray.range * 0.6)
            is_screened = pilot.me.stream and pilot.me.stream.hits != sponge.kind
            stick = pilot.way_to((sponge.x, sponge.y)) if is_screened else (0.0, 0.0)
            yield pilot.spray_at(sponge, stick) if is_aboard(pilot.partner, sponge) else AT_REST


class Rise(TaskAt, frozen=True, tag="rise"):
    """Sits on the sponge until it has swollen, and jumps off to `to`."""

    to: str

    expects: ClassVar = {"at": AdriftView}

    def play(self, bot: Bot) -> Play:
        pilot, landing = bot.pilot, bot.place(self.to)
        while sponge := bot.thing(self.at, AdriftView):
            if pilot.is_grounded and pilot.me.ground != sponge.look and pilot.me.z >= pilot.grid.height_at(landing):
                return
            if not is_aboard(pilot.me, sponge):
                yield from _board(bot, sponge)
                yield AT_REST
            elif pilot.me.z < pilot.grid.height_at(landing) - (0 if pilot.me.carrying else NEAR):
                yield Command.of(pilot.stick_to_stop_at((sponge.x, sponge.y)))
            else:
                yield from pilot.leap_to(landing)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def is_done(self, observer: Observer) -> bool:
        return observer.gap_to(observer.place(self.to)) <= 8 * NEAR and super().is_done(observer)


def is_aboard(duck: DuckView, craft: AdriftView) -> bool:
    return duck.ground == craft.look and duck.state in UPRIGHT


def _board(bot: Bot, craft: AdriftView) -> Play:
    return bot.until(lambda: is_aboard(bot.pilot.me, craft), bot.pilot.go((craft.x, craft.y), NEAR))


def _obstacles(sponge: SpongeView, level: Level) -> list[Obstacle]:
    """A sponge is in the way while it is adrift, and is a step once it is moored."""
    place = middle(cell_at(sponge.x, sponge.y))
    if sponge.state in ADRIFT:
        return [Obstacle(WALL, place, sponge.radius + 14)]
    top = sponge.z + sponge.top
    inner = sponge.radius - level.tables.tuning.duck.radius  # any wider, and it would hide the edge of the next step
    return [Obstacle(Ground(top) if sponge.state == AdriftState.MOORED else WALL, place, inner)]


OBSTACLES = ObstacleRule(SpongeView, _obstacles)
