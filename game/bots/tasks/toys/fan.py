"""How a bot leaps a wide gap, with or without a fan's breeze."""

import math
from collections.abc import Iterable, Iterator

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, Obstacle, ObstacleRule, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import Task, TaskAt
from game.bots.tasks.dog.chaser import fleeing
from game.content.level import Level
from game.core.command import AT_REST, TICK, Button, Command, Vec
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.toys.fan import FanState, FanView

_LIP = 24.0  # px from an edge at which it takes off
_RUN_UP = 100.0  # px from its take-off within which a jump has got nowhere
_STALLED = 120.0  # px/s of headway
_FAN_FOOT = 40.0  # px


class Leap(TaskAt, frozen=True, tag="leap"):
    """Crosses the gap between two landmarks. It flutters while the `fan` helps, and dives once it makes no headway."""

    to: str
    fan: str = ""

    def play(self, bot: Bot) -> Play:
        pilot, start, landing = bot.pilot, bot.placed(self.at), bot.placed(self.to)
        heading = bearing(start, landing)
        while True:
            while not pilot.is_grounded:
                yield AT_REST
            if apart(pilot.me, start) * math.cos(bearing(start, pilot.me) - heading) > apart(start, landing) / 2:
                return
            yield from fleeing(pilot, pilot.go((start.x, start.y), NEAR))
            if self.fan and not bot.is_in_state(self.fan, FanState.ON):
                yield Command.of(pilot.stick_to_stop_at((start.x, start.y)))
            else:
                yield from self._fly(pilot, (landing.x, landing.y), heading)

    def _fly(self, pilot: Pilot, landing: Vec, heading: float) -> Play:
        while pilot.is_grounded and pilot.grid[cell_at(*along(pilot.me, heading, _LIP))].firm:
            yield Command.of(pilot.way_to(landing))
        flutters, edge, before = bool(self.fan), pilot.me, pilot.me
        yield Command.of(pilot.way_to(landing), hold=Button.JUMP)
        while not pilot.is_grounded and pilot.me.state is not MoveState.KNOCKED_OUT:
            me, way = pilot.me, pilot.way_to(landing)
            headway = (math.dist((before.x, before.y), landing) - math.dist((me.x, me.y), landing)) / TICK
            is_in_need = me.vz < 0 and (me.ground == "hot" or apart(me, edge) < _RUN_UP)
            before = me
            if is_in_need and flutters:
                flutters = False
                yield Command.of(way)
            elif is_in_need and headway < _STALLED:
                yield Command.of(way, hold=Button.CROUCH)
                while pilot.me.state is MoveState.POUND_FLIPPING:
                    yield Command.of(way, hold=Button.JUMP * (pilot.frame.tick % 2))
            yield Command.of(way, hold=Button.JUMP)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def may_begin(self, player: Observer, players_tasks: Iterable[Task]) -> bool:
        """Lets the player go first over a gap that both must cross."""
        start, landing = player.place(self.at), player.place(self.to)
        is_ahead = player.gap_to(landing) < math.dist(start, landing) - 2 * NEAR
        return is_ahead or self not in players_tasks


def _obstacles(fan: FanView, level: Level) -> Iterator[Obstacle]:
    yield Obstacle(WALL, (fan.x, fan.y), _FAN_FOOT)


OBSTACLES = ObstacleRule(FanView, _obstacles)
