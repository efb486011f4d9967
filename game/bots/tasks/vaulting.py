"""Flights that are longer than any that the path search would risk."""

import math

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.geometry import along
from game.core.moves import MoveState

_LIP = 12.0  # px from an edge at which it takes off
_STALLED = 20.0  # px of headway in a second
_FLUTTER_AT = 200.0  # px/s of falling


class Vault(TaskAt, frozen=True, tag="vault"):
    """Runs from there toward `to`, jumps at the edge and flutters. It begins `high` or ends in a `dive` if told to."""

    to: str
    high: bool = False
    dive: bool = False

    def play(self, bot: Bot) -> Play:
        pilot, start, end = bot.pilot, bot.place(self.at), bot.place(self.to)
        while not _has_landed(bot, self.at, self.to):
            yield from pilot.go(start, thing.radius + NEAR) if (thing := bot.thing(self.at)) else pilot.settle_at(start)
            yield from self._take_off(pilot, end)
            yield from _flutter_to(pilot, end, dive=self.dive)
            yield from pilot.rest(0.3)

    def _take_off(self, pilot: Pilot, end: Vec) -> Play:
        height, way = pilot.me.z, pilot.way_to(end)
        for _ in range(ticks(5)):
            ahead = pilot.grid[cell_at(*along(pilot.me, math.atan2(way[1], way[0]), _LIP))]
            is_over_the_edge = ahead.height < height - pilot.tuning.duck.step
            if not pilot.is_grounded or ahead.hot or is_over_the_edge:
                break
            yield Command.of(pilot.way_to(end), hold=Button.CROUCH * self.high)
        yield Command.of(way, hold=Button.JUMP | Button.CROUCH * self.high)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class Bail(TaskAt, frozen=True, tag="bail"):
    """Waits there for a bubble, steers it toward `to` until the wind stops it, and flutters the rest of the way."""

    to: str

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: _has_landed(bot, self.at, self.to), self._bail(bot))

    def _bail(self, bot: Bot) -> Play:
        pilot, end = bot.pilot, bot.place(self.to)
        while True:
            yield from bot.until(lambda: bool(pilot.me.riding), pilot.wait_at(bot.place(self.at)))
            gap = math.inf
            while pilot.me.riding and gap - (gap := math.dist(pilot.place, end)) > _STALLED:
                for _ in range(ticks(1)):
                    yield Command.of(pilot.way_to(end))
            yield Command.of(pilot.way_to(end), hold=Button.JUMP)
            yield Command.of(pilot.way_to(end))
            yield from _flutter_to(pilot, end)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


def _flutter_to(pilot: Pilot, end: Vec, *, dive: bool = False) -> Play:
    """Makes the most of a flight that has begun, until the duck is down or knocked out."""

    def is_flying() -> bool:
        return not pilot.is_grounded and pilot.me.state is not MoveState.KNOCKED_OUT

    yield Command.of(pilot.way_to(end), hold=Button.JUMP)
    while is_flying() and pilot.me.vz > -_FLUTTER_AT:
        yield Command.of(pilot.way_to(end), hold=Button.JUMP)
    yield Command.of(pilot.way_to(end))
    if dive:
        for _ in range(ticks(0.5)):
            yield Command.of(pilot.way_to(end), hold=Button.JUMP)
        for button in (Button.CROUCH, 0, Button.JUMP):
            yield Command.of(pilot.way_to(end), hold=button)
    while is_flying():
        yield Command.of(pilot.stick_to_stop_at(end), hold=Button.JUMP)
    yield AT_REST


def _has_landed(bot: Bot, start: str, name: str) -> bool:
    pilot, place = bot.pilot, bot.place(name)
    is_level = abs(pilot.me.z - bot.floor_under(name)) <= pilot.tuning.duck.step
    is_across = math.dist(pilot.place, place) < math.dist(bot.place(start), place) / 2
    return pilot.is_grounded and pilot.me.ground != "hot" and is_level and is_across
