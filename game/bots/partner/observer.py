"""What can be told about a duck's errands from Frames alone, whoever is playing it."""

import itertools
import math
from collections.abc import Iterator

from game.bots.nav.grid import CELL, WALL, Ground, NavGrid, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.partner.roles import TRAVEL, is_help, takes_up
from game.bots.route import object_ids
from game.bots.task import NEAR, Bot, Task
from game.bots.tasks.angling import Fish
from game.bots.tasks.basics import Pound, Use, Wait
from game.bots.tasks.boating import Sail
from game.bots.tasks.bubbles import Balloon
from game.bots.tasks.hauling import Rise
from game.bots.tasks.heights import Boost, Hitch, Sit, Soar, Tip
from game.bots.tasks.together import Launch
from game.content.level import Level
from game.core.command import AT_REST, Player, Vec
from game.core.frame import DuckView, Frame
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.harbour.crane import PalletView
from game.kinds.harbour.seesaw import ends_of

_THEREABOUTS = 150.0  # px from a landmark, which a player cannot see and so only passes
_CLOSING = 40.0  # px/s
_POUNDING = (MoveState.POUND_FLIPPING, MoveState.POUNDING)


def grounds_between(grid: NavGrid, start: Vec, end: Vec, short_by: float = 0.0) -> Iterator[Ground]:
    length = math.dist(start, end)
    for step in range(CELL, int(length - short_by), CELL):
        share = step / length
        yield grid[cell_at(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)]


class _Passenger(Pilot):
    """Looks for no way anywhere, so that trying an errand out costs next to nothing."""

    def go(self, goal: Vec, within: float) -> Play:
        yield AT_REST


class Observer(Bot):
    def __init__(self, player: Player, level: Level, grid: NavGrid, frame: Frame) -> None:
        super().__init__(_Passenger(player, level, grid, frame, 0), object_ids(level), lambda: False)

    @property
    def duck(self) -> DuckView:
        return self.pilot.me

    def gap_to(self, place: Vec) -> float:
        return math.dist((self.duck.x, self.duck.y), place)

    def sees(self, place: Vec, within: float) -> bool:
        if self.gap_to(place) >= within:
            return False
        back = grounds_between(self.pilot.grid, place, (self.duck.x, self.duck.y))
        return WALL not in itertools.dropwhile(lambda ground: ground is WALL, back)  # a thing is its own wall

    def is_at(self, place: Vec, within: float) -> bool:
        """With nothing but plain swimming left."""
        duck, step = self.duck, self.pilot.tuning.duck.step
        if not self.pilot.is_grounded or self.gap_to(place) > within:
            return False
        there = self.pilot.grid[cell_at(*place)]
        way = grounds_between(self.pilot.grid, (duck.x, duck.y), place, 2.5 * CELL * (there is WALL))
        grounds = (*way, *[there] * (there is not WALL))
        return all(not (ground.hot or ground.mud) and abs(ground.height - duck.z) <= step for ground in grounds)

    def post(self, task: Task) -> Vec | None:
        """Where an errand is begun."""
        if not (name := getattr(task, "post", "") or getattr(task, "at", "")):
            return None
        if takes_up(task, self) and not self.is_in_state(name, "resting"):
            return None
        if (thing := self.thing(name)) and thing.kind == "seesaw" and isinstance(task, Sit | Tip | Soar | Boost):
            return ends_of(thing, thing.z, thing.angle)[not isinstance(task, Sit)][:2]
        if thing and isinstance(task, Hitch):
            pallets = (
                it for it in self.pilot.frame.things.values() if isinstance(it, PalletView) and it.crane == thing.id
            )
            return next(((pallet.x, pallet.y) for pallet in pallets), None)
        return self.place(name)

    def places(self, task: Task) -> Iterator[Vec]:
        """Its post first."""
        if post := self.post(task):
            yield post
        for name in (*getattr(task, "via", ()), getattr(task, "to", "")):
            if name:
                yield self.place(name)

    def has_done(self, task: Task) -> bool:
        duck = self.duck
        match task:
            case Sail() | Balloon():  # their legs end by the story
                return False
            case Fish(until=until) | Wait(until=until):
                return self.watching(until)()
            case Pound(at=at):
                return self.is_in_state(at, "on") or (duck.state in _POUNDING and self.gap_to(self.place(at)) < NEAR)
            case Use(at=at):
                return self._has_used(at)
            case Rise(to=to) if not self.pilot.is_grounded or self.gap_to(self.place(to)) > 8 * NEAR:
                return False
        if is_help(task):
            return False
        if isinstance(task, TRAVEL) and self.placed(task.at).kind != "duckling":
            x, y = self.place(task.at)
            is_closing = (x - duck.x) * duck.vx + (y - duck.y) * duck.vy > _CLOSING * self.gap_to((x, y))
            return self.is_at((x, y), NEAR if is_closing else _THEREABOUTS)
        if until := getattr(task, "until", ""):
            return self.watching(until)()
        # Errands take up their work from wherever it stands, so one that is over has no Command to give.
        return self.pilot.is_grounded and next(task.play(self), None) is None

    def is_in_place_for(self, task: Task) -> bool:
        return (post := self.post(task)) is not None and self.gap_to(post) < NEAR

    def is_helping(self, task: Task) -> bool:
        """Seated at it, standing on it, spraying it or pounding there."""
        duck, post = self.duck, self.post(task)
        if isinstance(task, Launch | Boost | Tip):
            return post is not None and duck.state in _POUNDING and self.gap_to(post) < 2 * NEAR
        if not (thing := self.thing(getattr(task, "at"))):  # noqa: B009
            return False
        if thing.kind == "plate":
            return apart(duck, thing) < thing.radius
        return duck.riding == thing.id or (duck.stream is not None and apart(duck.stream, thing) < thing.radius + NEAR)

    def _has_used(self, name: str) -> bool:
        duck, thing = self.duck, self.thing(name)
        if not thing or thing.state in ("open", "placed"):
            return True
        if thing.kind == "seesaw":
            return not duck.tool
        if thing.kind == "pipe":
            return self.is_through(name)
        is_talking = duck.state is MoveState.TALKING and apart(duck, thing) < 5 * NEAR
        return thing.id in (duck.carrying, duck.riding) or (thing.kind == "npc" and is_talking)
