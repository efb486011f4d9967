"""How a bot gets about: it sees a Frame, and yields a Command for each tick."""

import math
from collections.abc import Generator
from random import Random
from statistics import fmean
from typing import TypeAlias, TypeVar

from game.bots.nav.grid import CELL, WALL, Cell, NavGrid, cell_at, middle
from game.bots.nav.pathfinding import JumpLimits, Search, find_path
from game.content.level import Level
from game.core.command import AT_REST, TICK, Button, Command, Player, Vec, ticks
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import Located, apart
from game.core.moves import FISHING, LOW, UPRIGHT, MoveState
from game.core.verbs import KnownVerb

Play: TypeAlias = Generator[Command, None, None]

V = TypeVar("V", bound=ThingView)

_HELD = (MoveState.KNOCKED_OUT, MoveState.TALKING, MoveState.RIDING)
_SLOWING = 70.0  # px from a stopping place at which the stick eases off
_LOOK_AHEAD = 8  # cells
_TAKE_OFF = 40.0  # px from the foot of a ledge
_STUCK_AFTER = ticks(0.8)
_NOOK, _WALL_CELLS = 30, 3  # the most cells that a nook has, and how many across its way out may be shut
_SQUEEZE = ticks(1)
_STRAYED = 5 * CELL
_SPLASH = 90.0  # px from what is being washed: a jet that lands further off has met something else
_THINKING_TIME = 1.5  # s over a choice


class Pilot:
    def __init__(self, player: Player, level: Level, grid: NavGrid, frame: Frame, seed: int) -> None:
        self.player, self.level, self.grid, self.frame = player, level, grid, frame
        self.tuning, self.dice = level.tables.tuning, Random(seed * 2 + player)
        self.last_scene = 0  # the last tick on which it watched one
        self.limits, self.burdened_limits = JumpLimits.of(level, burdened=False), JumpLimits.of(level, burdened=True)

    @property
    def me(self) -> DuckView:
        return self.frame.duck(self.player)

    @property
    def partner(self) -> DuckView:
        return self.frame.duck(self.player.partner)

    @property
    def is_grounded(self) -> bool:
        return self.me.state in UPRIGHT or self.me.state in LOW

    @property
    def place(self) -> Vec:
        return self.me.x, self.me.y

    def every(self, view: type[V]) -> list[V]:
        """Returns the things in the Frame that have this class of view."""
        return [thing for thing in self.frame.things.values() if isinstance(thing, view)]

    def way_to(self, target: Vec) -> Vec:
        dx, dy = target[0] - self.me.x, target[1] - self.me.y
        length = math.hypot(dx, dy) or 1.0
        return dx / length, dy / length

    def stick_to_stop_at(self, target: Vec) -> Vec:
        """Leans against the glide, so as to arrive at rest. If the partner has the spot, it stops alongside."""
        me, partner, room = self.me, self.partner, self.tuning.duck.elbow_room
        is_taken = math.dist((partner.x, partner.y), target) < min(room / 2, math.dist(self.place, target))
        if is_taken and self.is_grounded and partner.z == me.z and apart(me, partner) < room + 8 and not partner.riding:
            return 0.0, 0.0
        stick = (target[0] - me.x - me.vx * 0.16) / _SLOWING, (target[1] - me.y - me.vy * 0.16) / _SLOWING
        return stick if math.hypot(*stick) > 0.08 else (0.0, 0.0)

    def rest(self, seconds: float) -> Play:
        for _ in range(ticks(seconds)):
            yield AT_REST

    def tap(self, button: Button) -> Play:
        yield Command.of(hold=button)
        yield AT_REST

    def quack_to_let_go(self) -> Play:
        while self.me.riding:
            yield from self.tap(Button.QUACK)

    def answer(self) -> Play:
        """Thinks over the choices on offer, and takes one by chance."""
        yield from self.rest(_THINKING_TIME / 2)
        for _ in range(self.dice.randrange(len(self.frame.talk.choices)) if self.frame.talk else 0):
            yield Command.of((0, 1))
            yield AT_REST
        yield from self.rest(_THINKING_TIME / 2)
        yield from self.tap(Button.INTERACT)

    def spray_at(self, target: Located, move: Vec = (0, 0)) -> Command:
        return Command.of(move, self.way_to((target.x, target.y)), Button.SPRAY)

    def go(self, goal: Vec, within: float) -> Play:
        """Goes on until it is there. While there is no way, it waits as near as it can get."""
        while not (self.is_grounded and math.dist((self.me.x, self.me.y), goal) <= within):
            if self.is_grounded:
                yield from self._set_out(goal, within)
            elif self.me.state in FISHING or self.me.verb == KnownVerb.LET_GO:
                yield from self.tap(Button.QUACK)
            else:
                yield AT_REST

    def settle_at(self, goal: Vec, within: float = 24) -> Play:
        yield from self.go(goal, within + CELL)
        for _ in range(ticks(2)):
            if math.dist((self.me.x, self.me.y), goal) <= within and math.hypot(self.me.vx, self.me.vy) < 40:
                return
            yield Command.of(self.stick_to_stop_at(goal))

    def wait_at(self, goal: Vec) -> Play:
        """Stays there, and never ends."""
        while True:
            yield from self.settle_at(goal)
            yield AT_REST

    def find_feet(self) -> Play:
        """Puts the rod away if the duck is fishing, and otherwise lets a tick pass."""
        yield from self.tap(Button.QUACK) if self.me.state in FISHING else self.rest(TICK)

    def leap_to(self, landing: Vec, *, high: bool = False, flutter: bool = False) -> Play:
        if high:
            for _ in range(ticks(0.2)):
                yield Command.of(hold=Button.CROUCH)
        yield Command.of(self.way_to(landing), hold=Button.JUMP | (Button.CROUCH if high else 0))
        yield from self.fly_to(landing, flutter=flutter)

    def fly_to(self, landing: Vec, *, flutter: bool = False) -> Play:
        while not self.is_grounded and self.me.state not in _HELD:
            if flutter and self.me.vz < -120 and self.me.ground == "hot":
                flutter = False
                yield Command.of(self.way_to(landing))
            yield Command.of(self.stick_to_stop_at(landing), hold=Button.JUMP)
        yield Command.of(self.stick_to_stop_at(landing))

    def pound(self) -> Play:
        for _ in range(ticks(0.2)):
            yield Command.of(hold=Button.JUMP)
        yield from self.tap(Button.CROUCH)
        while self.me.state in (MoveState.POUND_FLIPPING, MoveState.POUNDING):
            yield AT_REST

    def _set_out(self, goal: Vec, within: float) -> Play:
        search = self._plan(goal, within)
        try:
            while True:
                next(search)
        except StopIteration as found:
            return self._follow(found.value, goal, within)

    def _plan(self, goal: Vec, within: float) -> Search:
        me = self.me
        x, y = cell_at(me.x, me.y)
        around = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]

        def misfit(cell: Cell) -> float:
            ground = self.grid[cell]
            return math.dist(middle(cell), (me.x, me.y)) + min(abs(ground.height - me.z), 200) * 4 + 200 * ground.hot

        limits = self.limits if me.carrying is None else self.burdened_limits
        return find_path(self.grid, limits, min(around, key=misfit), goal, max(0.0, within - CELL / 2))

    def _follow(self, path: list[Cell], goal: Vec, within: float) -> Play:
        """Follows the path to the goal, or until the plan no longer fits what it sees."""
        version, stuck, waited = self.grid.version, 0, 0
        while self.grid.version == version and self.me.state not in _HELD:
            me, here = self.me, (self.me.x, self.me.y)
            if self.is_grounded and math.dist(here, goal) <= within:
                return
            reach = self._straight_run(path)
            path = path[min(range(reach + 1), key=lambda index: math.dist(middle(path[index]), here)) :]
            reach = self._straight_run(path)
            target = middle(path[reach])
            if math.dist(middle(path[0]), here) > _STRAYED:
                yield Command.of(self.way_to(middle(path[0])))
                return
            if reach + 1 < len(path) and self.is_grounded and math.dist(target, here) < _TAKE_OFF:
                yield from self._get_past(path[reach], path[reach + 1 :])
                return
            if reach + 1 == len(path) and math.dist(target, goal) > within + CELL:
                if self.grid[path[-1]].hot:  # caught in a whirlpool, where treading water would last for ever
                    yield AT_REST
                    return
                if (waited := waited + 1) == _STUCK_AFTER and (outside := self._beyond_the_nook(path[-1])):
                    yield from self._squeeze_toward(middle(self.dice.choice(outside)))
                    return
                yield Command.of(self.stick_to_stop_at(target))
                continue
            stuck = stuck + 1 if math.hypot(me.vx, me.vy) < 60 else 0
            if stuck > _STUCK_AFTER:
                yield from self._wriggle()
                return
            crawls = any(self.grid[cell].low for cell in path[:3])
            target = goal if reach + 1 == len(path) and math.dist(target, here) < CELL else target
            yield Command.of(self.way_to(target), hold=Button.CROUCH if crawls else 0)
        yield AT_REST if not self.is_grounded else Command.of(self.way_to(middle(path[min(2, len(path) - 1)])))

    def _straight_run(self, path: list[Cell]) -> int:
        """Returns how many cells along the path it can simply swim, in a straight line."""
        step, last = self.tuning.duck.step, 0
        for index in range(1, min(len(path), _LOOK_AHEAD)):
            before, ground = self.grid[path[index - 1]], self.grid[path[index]]
            if ground.mud or ground.height - before.height > step or math.dist(path[index - 1], path[index]) > 1.5:
                break
            if index > 1 and not self._is_plain(path[0], path[index]):
                break
            last = index
        return last

    def _is_plain(self, start: Cell, end: Cell) -> bool:
        count, height = int(math.dist(start, end) * 2), self.grid[start].height
        for index in range(1, count):
            share = index / count
            ground = self.grid[
                round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
            ]
            if ground is WALL or ground.hot or ground.mud or ground.height > height + self.tuning.duck.step:
                return False
            height = ground.height
        return True

    def _get_past(self, edge: Cell, onward: list[Cell]) -> Play:
        ground = self.grid[onward[0]]
        if ground.mud:
            while (mud := self.grid[onward[0]].mud) and math.dist((self.me.x, self.me.y), mud) < 300:
                jet = self.me.stream
                misses = jet is not None and math.dist((jet.x, jet.y), mud) > _SPLASH
                yield Command.of(self.way_to(mud) if misses else (0, 0), self.way_to(mud), Button.SPRAY)
            yield AT_REST
        elif math.dist(edge, onward[0]) > 1.5:
            way = self.way_to(middle(onward[0]))
            landing = middle(onward[0])[0] + way[0] * CELL, middle(onward[0])[1] + way[1] * CELL
            yield from self.leap_to(landing, flutter=True)
        elif ground.height - self.me.z > self.tuning.duck.step:
            top = [cell for cell in onward[:3] if self.grid[cell].height == ground.height]
            landing = middle(top[-1])
            if math.dist(landing, (self.me.x, self.me.y)) < CELL / 2:  # the grid's tops overhang the real ones
                landing = self._further_onto(top[-1])
            yield from self.leap_to(landing, high=ground.height - self.me.z > self.limits.jump)
        else:
            yield Command.of(self.way_to(middle(onward[0])))

    def _further_onto(self, edge: Cell) -> Vec:
        around = [(edge[0] + dx, edge[1] + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        top = [middle(cell) for cell in around if self.grid[cell].height == self.grid[edge].height]
        return fmean(x for x, _ in top), fmean(y for _, y in top)

    def _beyond_the_nook(self, start: Cell) -> list[Cell]:
        """Returns the open ground just outside, if the grid has the duck walled into a nook.

        A duck can slip through a gap that lies between two rows of cells, so the way in may be a way out.
        """
        nook, edge = {start}, [start]
        while edge and len(nook) <= _NOOK:
            x, y = edge.pop()
            beside = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - nook
            edge += (found := sorted(cell for cell in beside if self.grid[cell] is not WALL))
            nook.update(found)
        if edge:
            return []
        reach = range(-_WALL_CELLS, _WALL_CELLS + 1)
        around = {(x + dx, y + dy) for x, y in nook for dx in reach for dy in reach} - nook
        step = self.tuning.duck.step
        return sorted(it for it in around if abs(self.grid[it].height - self.me.z) <= step and not self.grid[it].hot)

    def _squeeze_toward(self, spot: Vec) -> Play:
        for _ in range(_SQUEEZE):
            yield Command.of(self.stick_to_stop_at(spot))

    def _wriggle(self) -> Play:
        angle = self.dice.uniform(0, math.tau)
        for _ in range(ticks(0.3)):
            yield Command.of((math.cos(angle), math.sin(angle)), hold=Button.JUMP)
