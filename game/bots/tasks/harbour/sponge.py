"""How one bot rises on a sponge while the other soaks it, and how two bounce each other on twin sponges."""

import math
from itertools import islice
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, Ground, Obstacle, ObstacleRule, cell_at, middle
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.craft import ADRIFT
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player, Vec, ticks
from game.core.frame import DuckView
from game.core.geometry import along, apart
from game.core.moves import UPRIGHT, MoveState
from game.kinds.harbour.sponge import SPONGE, SpongeView
from game.kinds.toys.adrift import AdriftState, AdriftView

_OPENS_AFTER = {Player.DUSTIN: ticks(0.5), Player.DARLENE: ticks(1.5)}  # unequal, or both would jump at once
_AT_THE_TOP = 120.0  # px/s upward
_ALOFT = (MoveState.HIGH_JUMPING, MoveState.FALLING)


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


class Pump(TaskAt, frozen=True, tag="pump"):
    """Takes whichever of the twin sponges the partner leaves, and pounds it from the top of each bounce.

    With `to`, the first duck that is thrown high enough from the nearer twin lands on that button and pounds it.
    """

    until: str
    to: str = ""

    expects: ClassVar = {"at": SpongeView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._pump(bot), self.until)

    def _pump(self, bot: Bot) -> Play:
        pilot, waited = bot.pilot, 0
        while twins := self._twins(bot):
            (mine, theirs), me = twins, pilot.me
            button = bot.place(self.to) if self.to else None
            ledge = pilot.grid.height_at(bot.place(self.to)) if self.to else math.inf
            is_ready = is_aboard(pilot.partner, theirs) and apart(pilot.partner, theirs) < 2 * theirs.radius
            waited = waited + 1 if is_ready and is_aboard(me, mine) else 0
            if button and me.floor >= min(ledge, mine.top + 2 * NEAR):
                yield from pilot.settle_at(button)
                yield from pilot.pound()
            elif button and me.z > ledge and _is_nearer(mine, theirs, button):
                yield Command.of(pilot.stick_to_stop_at(button))
            elif pilot.is_grounded and not (is_aboard(me, mine) and apart(me, mine) < 2 * mine.radius):
                yield from islice(pilot.go((mine.x, mine.y), NEAR / 2), ticks(2))
                yield AT_REST
            elif waited > _OPENS_AFTER[pilot.player]:
                waited = 0
                yield from pilot.pound()
            elif is_ready and me.z > mine.top + 2 * NEAR and me.vz < _AT_THE_TOP and me.state in _ALOFT:
                yield from pilot.tap(Button.CROUCH)
            else:
                yield Command.of(pilot.stick_to_stop_at((mine.x, mine.y)))

    def _twins(self, bot: Bot) -> tuple[SpongeView, SpongeView] | None:
        """Returns the duck's sponge and the partner's, shared out so that the two have the least way to go."""
        pilot, one = bot.pilot, bot.thing(self.at, SpongeView)
        other = one and pilot.frame.things.get(SPONGE.properties_in(pilot.level, one.id).twin)
        if not (one and isinstance(other, SpongeView)):
            return None
        mine, theirs = (apart(duck, one) ** 2 - apart(duck, other) ** 2 for duck in (pilot.me, pilot.partner))
        return (one, other) if (mine, pilot.player) < (theirs, pilot.player.partner) else (other, one)

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()


def _is_nearer(sponge: SpongeView, other: SpongeView, place: Vec) -> bool:
    return math.dist((sponge.x, sponge.y), place) < math.dist((other.x, other.y), place)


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
