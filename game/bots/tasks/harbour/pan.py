"""How one bot rises on the scales while the other outweighs it."""

import math
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.flock.work_place import Send
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import DuckView
from game.core.geometry import apart
from game.kinds.flock.work_place import Shift
from game.kinds.harbour.pan import PAN, PAN_HALF, PanView


class Ascend(TaskAt, frozen=True, tag="ascend"):
    """Gets on the pan, or on the other if that is lower, calls any ducklings off it, and steps off at `to`."""

    to: str

    expects: ClassVar = {"at": PanView}

    def play(self, bot: Bot) -> Play:
        pilot, landing = bot.pilot, bot.place(self.to)
        while (pan := self._pan(bot)) and not self.is_done(bot):
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif pilot.me.z >= pilot.grid.height_at(landing) - 4:
                yield Command.of(pilot.way_to(landing))
            elif _is_on(pilot.me, pan) and pan.shift is Shift.WORKING and not _partner_needs_them(pilot, pan):
                yield from _quack(pilot)
            else:
                yield from _stay_on(bot, pan)

    def _pan(self, bot: Bot) -> PanView | None:
        me = bot.pilot.me
        return min(_both(bot, self.at), key=lambda pan: (not _is_on(me, pan), pan.z), default=None)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def find_post(self, observer: Observer) -> Vec | None:
        return (pan.x, pan.y) if (pan := self._pan(observer)) else None

    def is_done(self, observer: Bot) -> bool:
        duck, top = observer.pilot.me, observer.pilot.grid.height_at(observer.place(self.to))
        is_clear = all(abs(duck.y - pan.y) > PAN_HALF + NEAR / 4 for pan in _both(observer, self.at))
        return duck.floor >= top and duck.ground != PAN.name and is_clear


class Outweigh(HelpTask, frozen=True, tag="outweigh"):
    """Sends ducklings to the pan that the partner is not on. With `aboard`, it then gets on as well."""

    aboard: bool = False

    expects: ClassVar = {"at": PanView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._outweigh(bot))

    def _outweigh(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while pans := self._pans(bot):
            pan, other = pans
            is_waiting = _is_on(pilot.partner, other) and other.shift is Shift.NONE
            if pilot.me.ducklings < pan.wants and pan.shift is Shift.NONE and pilot.me.z <= other.z + NEAR:
                yield from bot.until(partial(self._must_board_first, pilot, pan), Send(f"#{pan.id}").play(bot))
            elif self.aboard and pan.shift is Shift.WORKING and pan.z > pilot.me.floor + pilot.limits.jump:
                yield from _quack(pilot)  # it has gone up without the duck, and comes down once it is empty
            elif self.aboard and (
                _is_on(pilot.me, pan)
                or (is_waiting and (pan.shift is Shift.WORKING or self._must_board_first(pilot, pan)))
            ):
                yield from _stay_on(bot, pan)
                if pan.shift is Shift.NONE and is_waiting:
                    yield from _quack(pilot)
            elif pan.shift is Shift.NONE and (pilot.me.work_place != pan.id or _is_on(pilot.me, pan)):
                yield from _come_beside(bot, pan)
            elif is_waiting and pan.shift is Shift.NONE:
                yield from _quack(pilot)
            yield AT_REST

    def _must_board_first(self, pilot: Pilot, pan: PanView) -> bool:
        """From below, ducklings that are too light by themselves would take the pan up out of reach."""
        return self.aboard and pilot.me.ducklings >= pan.wants and pilot.me.floor < pan.z

    def _pans(self, bot: Bot) -> list[PanView]:
        """Returns the pan to weigh down, and then the partner's."""
        return sorted(_both(bot, self.at), key=lambda pan: (_is_on(bot.pilot.partner, pan), -pan.z))

    def find_post(self, observer: Observer) -> Vec | None:
        return next(((pan.x, pan.y) for pan in self._pans(observer)), None)

    def is_being_given(self, observer: Observer) -> bool:
        pans = self._pans(observer)[:1]
        return any(pan.shift is Shift.GOING and pan.sender is observer.duck.player for pan in pans)


def _both(bot: Bot, name: str) -> list[PanView]:
    pan = bot.thing(name, PanView)
    other = bot.pilot.frame.things.get(pan.other) if pan else None
    return [pan, other] if pan and isinstance(other, PanView) else []


def _partner_needs_them(pilot: Pilot, pan: PanView) -> bool:
    """A partner with no ducklings can only borrow those of a duck on a pan by sending them there and calling them."""
    partner = pilot.partner
    return pan.sender is partner.player and partner.ducklings < pan.wants and partner.z <= pan.z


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
