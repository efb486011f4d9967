"""How a bot follows a person, without ever taking more than a frame's time to think."""

import itertools
import math

from game.bots.nav.grid import CELL, Cell, cell_at, grounds_between, middle
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import tactics_for
from game.bots.tasks.dog.chaser import fleeing
from game.bots.tasks.dog.sleeper import hushed
from game.bots.tasks.water.current import ride_a_torrent_toward
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.geometry import apart

_SEARCH_STEPS = 4  # in one tick
_COASTING = ticks(0.25)  # for which it holds its course while it thinks
_FIRST_PATIENCE = ticks(0.3)  # before a search is begun again because the tub has changed
_STALE_AFTER = ticks(1)  # for a plan made while the tub changed
_WARINESS = ticks(12)
_HEEL, _LEASH = 130.0, 210.0  # px from the player at which it stops, and sets off again
_DRIFTING = 60.0  # px/s, above which it brakes rather than glide into the player
_REPLAN = 120.0  # px that the player has moved


class Follower(Pilot):
    """A pilot that spreads each search over as many ticks as it takes."""

    is_thinking = False
    _patience, _wary_until = _FIRST_PATIENCE, 0

    def follow(self) -> Play:
        for command in fleeing(self, self._keep_up()):
            is_futile = self.me.tool and command.holds(Button.SPRAY)
            yield hushed(self, Command.of(command.move) if is_futile else command)

    def _keep_up(self) -> Play:
        meeting_places = [
            placed for placed in self.level.objects.values() if tactics_for(placed.kind).needs_both(placed)
        ]
        while True:
            leader = self.partner
            area = next((it for it in meeting_places if it.covers(leader)), None)
            if area and not area.covers(self.me):
                gap = math.dist((leader.x, leader.y), (area.x, area.y)) or 1.0
                share = min(1.0, _HEEL / gap)
                beside = leader.x + (area.x - leader.x) * share, leader.y + (area.y - leader.y) * share
                yield from self._head_for(beside, CELL)
            elif apart(self.me, leader) > _LEASH or (self.frame.chased and apart(self.me, leader) > _HEEL):
                yield from self._head_for((leader.x, leader.y), _HEEL)
            elif (
                not leader.riding and leader.z == leader.floor and abs(leader.z - self.me.z) > self.burdened_limits.jump
            ):
                yield from self._head_for((leader.x, leader.y), _HEEL / 2)
            elif self.me.ground == "water" and self.is_grounded and math.hypot(self.me.vx, self.me.vy) > _DRIFTING:
                yield Command.of(self.stick_to_stop_at((self.me.x, self.me.y)))
            else:
                yield AT_REST

    def _head_for(self, goal: Vec, within: float) -> Play:
        """Goes there until the player has moved on. A jump or a search is finished first."""
        was, command = self.partner, None
        for command in self.go(goal, within):
            yield command
            is_steady = self.is_grounded and not self.is_thinking and not command.buttons
            if is_steady and apart(was, self.partner) > max(_REPLAN, apart(was, self.me) / 3):
                return
        if command is None:
            yield AT_REST

    def _set_out(self, goal: Vec, within: float) -> Play:
        if self.me.shielded:
            self._wary_until = self.frame.tick + _WARINESS
        search, version, began = self._plan(goal, within), self.grid.version, self.frame.tick
        try:
            while self.grid.version == version or self.frame.tick - began < self._patience:
                for _ in range(_SEARCH_STEPS):
                    surveyed = self.grid.surveys
                    next(search)
                    if self.grid.surveys != surveyed:
                        break
                self.is_thinking = True
                yield self._coast() if self.frame.tick - began < _COASTING else AT_REST
        except StopIteration as found:
            path: list[Cell] = found.value
        else:
            self._patience *= 2
            return
        finally:
            self.is_thinking = False
        self._patience = _FIRST_PATIENCE
        is_sure = self.grid.version == version and math.dist(middle(path[-1]), goal) <= within + CELL
        for count, command in zip(itertools.count(), self._follow(path, goal, within)):
            yield command
            if not is_sure and count > _STALE_AFTER and self.is_grounded and command == AT_REST:
                yield from ride_a_torrent_toward(self, goal)
                return

    def _straight_run(self, path: list[Cell]) -> int:
        """After a fall it cuts no corners, or it would fall in the same place again."""
        return min(super()._straight_run(path), 2 if self.frame.tick < self._wary_until else len(path))

    def _coast(self) -> Command:
        me = self.me
        ahead = me.x + me.vx * 0.4, me.y + me.vy * 0.4
        way = (*grounds_between(self.grid, (me.x, me.y), ahead), self.grid[cell_at(*ahead)])
        if all(ground.firm and not ground.hot and abs(ground.height - me.z) < CELL for ground in way):
            speed = self.tuning.paddle.run_speed
            return Command.of((me.vx / speed, me.vy / speed))
        return Command.of(self.stick_to_stop_at((me.x, me.y)))
