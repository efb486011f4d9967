"""How one bot rises on the scales while the other outweighs it."""

import math
from collections.abc import Iterator
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.flock.work_place import Send
from game.content.level import Level
from game.core.command import AT_REST, Button, Command
from game.core.frame import DuckView
from game.core.geometry import apart
from game.kinds.flock.work_place import Shift
from game.kinds.harbour.pan import PAN, PAN_HALF, PanView


class Ascend(TaskAt, frozen=True, tag="ascend"):
    """Gets on the pan, calls any ducklings off it, and steps off at `to` once it has risen."""

    to: str

    expects: ClassVar = {"at": PanView}

    def play(self, bot: Bot) -> Play:
        pilot, landing = bot.pilot, bot.place(self.to)
        top = pilot.grid.height_at(landing)
        while (pan := bot.thing(self.at, PanView)) and not self.is_done(bot):
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif pilot.me.z >= top - 4:
                yield Command.of(pilot.way_to(landing))
            elif _is_on(pilot.me, pan) and pan.shift is Shift.WORKING:
                yield from pilot.tap(Button.QUACK)
                yield from pilot.rest(0.5)
            else:
                yield from _stay_on(bot, pan)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def is_done(self, observer: Bot) -> bool:
        duck, pan = observer.pilot.me, observer.placed(self.at)
        top = observer.pilot.grid.height_at(observer.place(self.to))
        return duck.floor >= top and duck.ground != PAN.name and apart(duck, pan) > PAN_HALF + NEAR / 2


class Outweigh(HelpTask, frozen=True, tag="outweigh"):
    """Once the partner is on the other pan, sends ducklings to this one. With `aboard`, it then gets on as well."""

    aboard: bool = False

    expects: ClassVar = {"at": PanView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._outweigh(bot))

    def _outweigh(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (pan := bot.thing(self.at, PanView)) and isinstance(other := pilot.frame.things.get(pan.other), PanView):
            is_waiting = _is_on(pilot.partner, other) and other.shift is Shift.NONE
            if pilot.me.ducklings < pan.wants and pan.shift is Shift.NONE and pilot.me.z <= other.z + NEAR:
                yield from Send(self.at).play(bot)
            elif self.aboard and (_is_on(pilot.me, pan) or (is_waiting and pan.shift is Shift.WORKING)):
                yield from _stay_on(bot, pan)
                if pan.shift is Shift.NONE and is_waiting:
                    yield from _quack(pilot)
            elif pilot.me.work_place != pan.id and pan.shift is Shift.NONE:
                yield from _come_beside(bot, pan)
            elif is_waiting and pan.shift is Shift.NONE:
                yield from _quack(pilot)
            yield AT_REST

    def is_being_given(self, observer: Observer) -> bool:
        pan = observer.thing(self.at, PanView)
        return pan is not None and pan.shift is not Shift.NONE and pan.sender is observer.duck.player


def _quack(pilot: Pilot) -> Play:
    yield from pilot.tap(Button.QUACK)
    yield from pilot.rest(0.5)


def _is_on(duck: DuckView, pan: PanView) -> bool:
    return duck.ground == PAN.name and apart(duck, pan) < 2 * PAN_HALF


def _stay_on(bot: Bot, pan: PanView) -> Play:
    pilot = bot.pilot
    if not _is_on(pilot.me, pan):
        yield from bot.until(lambda: pilot.is_grounded and _is_on(pilot.me, pan), pilot.go((pan.x, pan.y), NEAR / 2))
    yield Command.of(pilot.stick_to_stop_at((pan.x, pan.y)))


def _come_beside(bot: Bot, pan: PanView) -> Play:
    """Goes to the ground next to the pan that is nearest to it in height."""
    pilot, out = bot.pilot, PAN_HALF + NEAR
    sides = [
        (pan.x + out * math.cos(turn), pan.y + out * math.sin(turn)) for turn in (math.pi / 2, -math.pi / 2, 0, math.pi)
    ]
    spot = min(sides, key=lambda side: abs(pilot.grid.height_at(side) - pan.z))
    version = pilot.grid.version
    yield from bot.until(lambda: pilot.grid.version != version, pilot.settle_at(spot))


def _obstacles(pan: PanView, level: Level) -> Iterator[Obstacle]:
    yield Obstacle(Ground(8 * round(pan.z / 8)), (pan.x, pan.y), PAN_HALF - level.tables.tuning.duck.radius)


OBSTACLES = ObstacleRule(PanView, _obstacles)
