"""A stand-in for someone playing alone, to try the partner bot on. It knows the way, wanders and takes its time.

It shares nothing with the partner: each sees only Frames, and makes its own guess at what the other is up to.
"""

import math
from random import Random

from game.bots.nav.following import Follower
from game.bots.nav.grid import NavGrid, cell_at
from game.bots.nav.pilot import Play
from game.bots.pair import GRID_EVERY
from game.bots.partner.bot import leave_seat, with_approach
from game.bots.partner.roles import Role, RoleSplit, is_incidental
from game.bots.partner.route_tracker import RouteTracker
from game.bots.route import load_route, object_ids
from game.bots.task import NEAR, Bot, Task
from game.bots.tasks.basics import Fetch, Go, Use
from game.bots.tasks.heights import Snatch
from game.content.level import Level
from game.core.command import AT_REST, Command, Player, ticks
from game.core.events import Placed
from game.core.frame import Frame
from game.core.geometry import along

_PATIENCE = ticks(30)  # with one half of a leg, before it tries the other
_FAR = 600.0  # px from a duckling, for a partner that was put there to fetch it
_WHIMS = 0.5  # share of legs that it begins with a wander
_STROLL, _DAWDLE = 450.0, 4.0  # px and s, at the most


class _Intent(RouteTracker):
    wish: Role
    _tried_at = 0

    def to_do(self) -> tuple[Task, ...]:
        """Its own half, and whatever a partner leaves to the player."""
        left, halves = self.left_for(self.me), self.halves
        if halves and halves.helper:
            return left
        theirs = self.left_for(self.me.partner)
        if not (halves and (chores := tuple(filter(self._falls_to_me, theirs)))):
            return left
        if halves.has_work:
            return (*chores, *left)
        way = tuple(e for e in theirs[: theirs.index(chores[-1]) + 1] if e in chores or isinstance(e, Go))
        first, second = sorted((way, left), key=len)
        return tuple(sorted((*first, *second), key=lambda task: isinstance(task, Use)))

    def _falls_to_me(self, task: Task) -> bool:
        mine = self.onlookers[self.me]
        if isinstance(task, Fetch) and self.is_parted:
            return not mine.has_done(task) and self.onlookers[self.me.partner].gap_to(mine.place(task.at)) > _FAR
        return isinstance(task, Use | Snatch | Fetch) and is_incidental(task, mine) and not mine.has_done(task)

    def has_finished(self, task: Task) -> None:
        super().has_finished(task)
        if task in (left := self.left_for(self.me.partner)) and isinstance(task, Use):
            self._pass(self.me.partner, self.role.partner, left.index(task) + 1)

    def _holds_up(self, duck: Player, task: Task) -> bool:
        if duck is self.me or not is_incidental(task, self.onlookers[duck]) or self._falls_to_me(task):
            return True
        return bool(self.halves and self.halves.helper) or self.onlookers[duck].duck.carrying is not None

    def _may_be_passed(self, duck: Player, task: Task) -> bool:
        return duck is not self.me and not self._falls_to_me(task) and super()._may_be_passed(duck, task)

    def _begin(self, leg: int) -> None:
        self._tried_at = self.frame.tick
        super()._begin(leg)

    def _cast_freely(self, halves: RoleSplit) -> None:
        self.cast(self.me, self.wish)

    def _reconsider(self, halves: RoleSplit, *, is_settled: bool) -> None:
        if self.frame.chased or (self.onlookers[self.me].duck.riding and not halves.helper):
            self._tried_at = self.frame.tick
        if self.frame.tick - self._tried_at > _PATIENCE and self.onlookers[self.me].pilot.is_grounded:
            self._tried_at, self._reach, self.turn = self.frame.tick, {}, self.turn + 1
            if not is_settled and not self.is_parted:
                self.cast(self.me, self.role.partner)


class FakePlayer:
    def __init__(self, level: Level, duck: Player, frame: Frame, wish: Role, seed: int = 0) -> None:
        """Where it has the choice, it takes the halves that the route gives to `wish`."""
        self._grid, self._dice = NavGrid(level), Random(seed)
        self._grid.look(frame)
        self._pilot = Follower(duck, level, self._grid, frame, seed)
        self._bot = Bot(self._pilot, object_ids(level), lambda: False)
        self.reading = _Intent(level, load_route(level), self._grid, frame, duck)
        self.reading.wish = wish
        self._turn = self._leg = -1
        self._play: Play = self._pilot.rest(0)
        self._answering: Play | None = None

    def command(self, frame: Frame) -> Command:
        self._pilot.frame = frame
        if frame.tick % GRID_EVERY == 0:
            self._grid.look(frame)
        self.reading.see(frame)
        if frame.talk and frame.talk.choices:
            self._answering = self._answering or self._pilot.answer()
            if command := next(self._answering, None):
                return command
        self._answering = None
        if self._turn != self.reading.turn or Placed(self._pilot.player, "recovered") in frame.events:
            self._turn, self._play = self.reading.turn, self._work()
        return next(self._play)

    def _work(self) -> Play:
        reading = self.reading
        yield from leave_seat(self._bot, reading.to_do())
        if reading.leg > self._leg:
            self._leg = reading.leg
            if self._dice.random() < _WHIMS:
                yield from self._bot.until(lambda: bool(self._pilot.frame.chased), self._wander())
        while True:
            half = reading.halves.leg.tasks(reading.role) if reading.halves else reading.route[-1].leg.both[-1:]
            for task in with_approach(reading.to_do(), half) if reading.halves else half:
                yield from task.play(self._bot)
                reading.has_finished(task)
            yield AT_REST

    def _wander(self) -> Play:
        """Off over level ground, and then it sits for a while."""
        pilot, mine = self._pilot, self.reading.onlookers[self._pilot.player]
        spots = (along(pilot.me, self._dice.uniform(0, math.tau), self._dice.uniform(NEAR, _STROLL)) for _ in range(8))
        if spot := next((it for it in spots if mine.is_at(it, _STROLL) and self._grid[cell_at(*it)].firm), None):
            ends = pilot.frame.tick + ticks(_DAWDLE)
            yield from self._bot.until(lambda: pilot.frame.tick > ends, pilot.go(spot, NEAR))
        yield from pilot.rest(self._dice.uniform(0, _DAWDLE))
