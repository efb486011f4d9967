"""A stand-in for someone playing alone, to try the partner bot on. It knows the way, wanders and takes its time.

It shares nothing with the partner: each sees only Frames, and makes its own guess at what the other is up to.
"""

import math
from random import Random

from game.bots.bot import NEAR, Bot, object_ids
from game.bots.cutscenes import Audience
from game.bots.nav.following import Follower
from game.bots.nav.grid import NavGrid, cell_at
from game.bots.nav.pilot import Play
from game.bots.pair import GRID_EVERY
from game.bots.partner.bot import with_approach
from game.bots.partner.roles import Role, RoleSplit
from game.bots.partner.route_tracker import RouteTracker
from game.bots.route import load_route
from game.bots.task import Task, leave_seat
from game.content.level import Level
from game.core.command import AT_REST, Command, Player, ticks
from game.core.events import Placed
from game.core.frame import Frame
from game.core.geometry import along

_PATIENCE = ticks(30)  # with one half of a leg, before it tries the other
_FAR = 600.0  # px from a duckling, for a partner that was put there to fetch it
_WANDER_SHARE = 0.5  # share of legs that it begins with a wander
_STROLL, _DAWDLE = 450.0, 4.0  # px and s, at the most


class _FakePlayerPolicy(RouteTracker):
    wish: Role
    _tried_at = 0

    def to_do(self) -> tuple[Task, ...]:
        """Returns its own half, and whatever a partner leaves to the player."""
        left, split = self.left_for(self.me), self.split
        if split and split.helper:
            return left
        theirs = self.left_for(self.me.partner)
        if not (split and (chores := tuple(filter(self._falls_to_me, theirs)))):
            return left
        if split.has_work:
            return (*chores, *left)
        way = tuple(task for task in theirs[: theirs.index(chores[-1]) + 1] if task in chores or task.is_approach)
        first, second = sorted((way, left), key=len)
        return tuple(sorted((*first, *second), key=lambda task: task.is_interaction))

    def _falls_to_me(self, task: Task) -> bool:
        mine = self.observers[self.me]
        if task.rescues and self.is_parted:
            return not task.is_done(mine) and self.observers[self.me.partner].gap_to(mine.place(task.rescues)) > _FAR
        return (task.is_interaction or task.is_collecting) and task.is_incidental(mine) and not task.is_done(mine)

    def has_finished(self, task: Task) -> None:
        super().has_finished(task)
        if task in (left := self.left_for(self.me.partner)) and task.is_interaction:
            self._pass(self.me.partner, self.role.partner, left.index(task) + 1)

    def _holds_up(self, duck: Player, task: Task) -> bool:
        if duck is self.me or not task.is_incidental(self.observers[duck]) or self._falls_to_me(task):
            return True
        return bool(self.split and self.split.helper) or self.observers[duck].duck.carrying is not None

    def _may_be_passed(self, duck: Player, task: Task) -> bool:
        return duck is not self.me and not self._falls_to_me(task) and super()._may_be_passed(duck, task)

    def _begin(self, leg: int) -> None:
        self._tried_at = self.frame.tick
        super()._begin(leg)

    def _cast_freely(self, split: RoleSplit) -> None:
        self.cast(self.me, self.wish)

    def _reconsider(self, split: RoleSplit, *, is_settled: bool) -> None:
        if self.frame.chased or (self.observers[self.me].duck.riding and not split.helper):
            self._tried_at = self.frame.tick
        if self.frame.tick - self._tried_at > _PATIENCE and self.observers[self.me].pilot.is_grounded:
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
        self.tracker = _FakePlayerPolicy(level, load_route(level), self._grid, frame, duck)
        self.tracker.wish = wish
        self._turn = self._leg = -1
        self._play: Play = self._pilot.rest(0)
        self._answering: Play | None = None
        self._audience = Audience(self._pilot)

    def command(self, frame: Frame) -> Command:
        self._pilot.frame = frame
        if frame.tick % GRID_EVERY == 0:
            self._grid.look(frame)
        self.tracker.see(frame)
        if command := self._audience.command(frame):
            return command
        if frame.talk and frame.talk.choices:
            self._answering = self._answering or self._pilot.answer()
            if command := next(self._answering, None):
                return command
        self._answering = None
        if self._turn != self.tracker.turn or Placed(self._pilot.player, "recovered") in frame.events:
            self._turn, self._play = self.tracker.turn, self._work()
        return next(self._play)

    def _work(self) -> Play:
        tracker = self.tracker
        yield from leave_seat(self._bot, tracker.to_do())
        if tracker.leg > self._leg:
            self._leg = tracker.leg
            if self._dice.random() < _WANDER_SHARE:
                yield from self._bot.until(lambda: bool(self._pilot.frame.chased), self._wander())
        while True:
            half = tracker.split.leg.tasks(tracker.role) if tracker.split else tracker.route[-1].leg.both[-1:]
            for task in with_approach(tracker.to_do(), half) if tracker.split else half:
                yield from task.play(self._bot)
                tracker.has_finished(task)
            yield AT_REST

    def _wander(self) -> Play:
        """Wanders off over level ground, and then sits for a while."""
        pilot, mine = self._pilot, self.tracker.observers[self._pilot.player]
        spots = (along(pilot.me, self._dice.uniform(0, math.tau), self._dice.uniform(NEAR, _STROLL)) for _ in range(8))
        if spot := next((it for it in spots if mine.is_at(it, _STROLL) and self._grid[cell_at(*it)].firm), None):
            ends = pilot.frame.tick + ticks(_DAWDLE)
            yield from self._bot.until(lambda: pilot.frame.tick > ends, pilot.go(spot, NEAR))
        yield from pilot.rest(self._dice.uniform(0, _DAWDLE))
