"""How one bot rides the soap, and how the other moves the water for it."""

import math
from typing import ClassVar

import shapely

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command, Vec
from game.kinds.water.hurdle import HurdleState, HurdleView
from game.kinds.water.plug import PlugView
from game.kinds.water.soap_sled import SoapSledState, SoapSledView

_LOOK_AHEAD = 130.0  # px along its way
_SPARE = 14.0  # px of water beyond a hurdle's level
_THERE = 2 * NEAR


class Sledge(TaskAt, frozen=True, tag="sledge"):
    """Rides the soap by way of `via`, and hops off at `to`. It waits in front of a hurdle that bars the way."""

    to: str
    via: tuple[str, ...] = ()

    expects: ClassVar = {"at": SoapSledView}

    def play(self, bot: Bot) -> Play:
        pilot, home = bot.pilot, bot.placed(self.at)
        way = shapely.LineString([*map(bot.place, self.via or (self.at,)), bot.place(self.to)])
        while (soap := bot.thing(self.at, SoapSledView)) and soap.state != SoapSledState.ARRIVED:
            is_there = math.dist((soap.x, soap.y), bot.place(self.to)) < _THERE
            if pilot.me.riding != home.id:
                if is_there:
                    return
                yield from bot.use(self.at) if soap.state == SoapSledState.RESTING else pilot.rest(0.1)
            elif is_there and soap.share_left == 1:
                yield from pilot.tap(Button.QUACK)
            else:
                onward = way.interpolate(way.project(shapely.Point(soap.x, soap.y)) + _LOOK_AHEAD)
                yield Command.of(self._stick(bot, soap, (onward.x, onward.y)))

    def _stick(self, bot: Bot, soap: SoapSledView, onward: Vec) -> Vec:
        me, hurdle = bot.pilot.me, bot.pilot.frame.things.get(soap.ahead)
        (dx, dy), speed = bot.pilot.way_to(onward), 260.0
        if isinstance(hurdle, HurdleView) and hurdle.state == HurdleState.BARRING:
            gap = abs((soap.y - hurdle.y) * math.cos(hurdle.angle) - (soap.x - hurdle.x) * math.sin(hurdle.angle))
            speed = min(speed, 2 * (gap - soap.radius - 20))
        return (dx * speed * 1.15 - me.vx) / 70, (dy * speed * 1.15 - me.vy) / 70

    def is_done(self, observer: Observer) -> bool:
        soap = observer.thing(self.at, SoapSledView)
        if not soap or soap.state == SoapSledState.ARRIVED:
            return True
        return soap.state == SoapSledState.RESTING and math.dist((soap.x, soap.y), observer.place(self.to)) < 4 * _THERE

    @property
    def seat(self) -> str:
        return self.at

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.to)


class WorkTheLock(HelpTask, frozen=True, tag="lock"):
    """Holds the plug, and moves the water for the next hurdle in the way of the `soap`, or else to `level`."""

    soap: str
    level: float = 0.0

    expects: ClassVar = {"at": PlugView, "soap": SoapSledView}

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._work(bot))
        yield from bot.pilot.quack_to_let_go()

    def _work(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            if pilot.me.riding != bot.placed(self.at).id:
                yield from bot.use(self.at)
                continue
            soap, gap = bot.thing(self.soap, SoapSledView), self.level - pilot.frame.water
            if soap and soap.share_left < 1 and isinstance(hurdle := pilot.frame.things.get(soap.ahead), HurdleView):
                gap = max(0.0, hurdle.above + _SPARE) if hurdle.is_over else min(0.0, hurdle.above - _SPARE)
            elif soap and soap.share_left < 1:
                gap = 0.0
            yield Command.of((0, -math.copysign(1, gap))) if abs(gap) > 2 else AT_REST

    @property
    def seat(self) -> str:
        return self.at
