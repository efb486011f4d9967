"""How two bots ride a pair of moving platforms, each on its own."""

import math
from typing import ClassVar

from shapely import Point

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.content.spline import curve_of
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import DuckView
from game.core.geometry import apart
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TargetView
from game.kinds.toys.moving_platform import MOVING_PLATFORM, MovingPlatformView

_BOARDING = 80.0  # px from its edge
_AT_AN_END = 8.0  # px
_WORKING_RANGE = 0.7  # of the spray's
_DUCKING = 80.0  # px from something overhead


class Tandem(TaskAt, frozen=True, tag="tandem"):
    """Boards the platform or its twin, whichever the partner leaves. On the way it squirts targets and ducks under what
    is low. Once `until` holds it gets off, or finds another way, to `to`.
    """

    to: str
    until: str

    expects: ClassVar = {"at": MovingPlatformView}

    def play(self, bot: Bot) -> Play:
        pilot, is_over = bot.pilot, bot.watching(self.until)
        while (pair := self._pair(bot)) and not (is_over() and pilot.is_grounded and pilot.me.ground != pair[0].look):
            mine = _choice(pilot, pair)
            if not pilot.is_grounded:
                yield AT_REST
            elif _is_on(pilot.me, mine) and is_over():
                yield from pilot.leap_to(bot.place(self.to))
            elif _is_on(pilot.me, mine):
                yield _ride(pilot, mine)
            else:
                yield from self._board(bot, mine)

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()

    def find_post(self, observer: Observer) -> Vec | None:
        homes = (_home_of(observer.pilot, platform) for platform in self._pair(observer))
        return min(homes, key=observer.gap_to, default=None)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def _pair(self, bot: Bot) -> list[MovingPlatformView]:
        number = bot.placed(self.at).id
        both = number, MOVING_PLATFORM.properties_in(bot.pilot.level, number).twin
        return [platform for platform in bot.pilot.every(MovingPlatformView) if platform.id in both]

    def _board(self, bot: Bot, platform: MovingPlatformView) -> Play:
        pilot, home, is_over = bot.pilot, _home_of(bot.pilot, platform), bot.watching(self.until)
        reach = platform.radius + _BOARDING
        if math.dist(pilot.place, home) > reach:
            swim = pilot.go(home, reach)
            yield from bot.until(lambda: is_over() or _choice(pilot, self._pair(bot)).id != platform.id, swim)
        elif math.dist((platform.x, platform.y), home) < _AT_AN_END:
            yield from pilot.leap_to(home)
        yield AT_REST


def _home_of(pilot: Pilot, platform: MovingPlatformView) -> Vec:
    return curve_of(pilot.level.objects[platform.id]).at(0)


def _is_on(duck: DuckView, platform: MovingPlatformView) -> bool:
    return duck.ground == platform.look and apart(duck, platform) < platform.radius + NEAR


def _choice(pilot: Pilot, pair: list[MovingPlatformView]) -> MovingPlatformView:
    """Returns the platform that leaves both ducks the least way to go."""
    me, partner = pilot.me, pilot.partner
    return min(pair, key=lambda it: apart(me, it) - apart(partner, it))


def _ride(pilot: Pilot, platform: MovingPlatformView) -> Command:
    me, here = pilot.me, Point(pilot.place)
    if any(slab.bottom > me.z and slab.outline.distance(here) < _DUCKING for slab in pilot.level.slabs):
        return Command.of(hold=Button.CROUCH)
    move = pilot.stick_to_stop_at((platform.x, platform.y)) if apart(me, platform) > platform.radius / 2 else (0.0, 0.0)
    for target in pilot.every(TargetView):
        if target.state == SwitchState.OFF and apart(me, target) < pilot.tuning.spray.range * _WORKING_RANGE:
            return pilot.spray_at(target, move)
    return Command.of(move)
