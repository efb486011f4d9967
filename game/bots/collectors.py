"""Two bots that leave the route for a level's finds."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.detours import Detour, load_detours
from game.bots.pair import BotPair
from game.bots.route import Leg
from game.bots.tactics import tactics_for
from game.content.level import Level
from game.core.command import Command, ticks
from game.core.frame import Frame

_PATIENCE = ticks(120)  # on one leg of a detour


class Failure(NamedTuple):
    """Where a detour was given up."""

    detour: Detour
    leg: int
    frame: Frame


class Collectors(BotPair):
    """Between two legs of the route, it plays each detour that is due. One that gets nowhere is given up.

    In a level with no detours, it goes straight for whatever is left before the last leg.
    """

    _frame: Frame

    def __init__(self, level: Level, seed: int = 0) -> None:
        super().__init__(level, seed)
        self.untaken = list(load_detours(level))
        self.failures: list[Failure] = []
        self.legs_aside = 0  # how many legs of detours it has begun
        self._must_sweep = not self.untaken
        self._detouring: Iterator[tuple[Command, Command]] = iter(())

    @property
    def headway(self) -> int:
        return self.leg + self.legs_aside

    def commands(self, frame: Frame) -> tuple[Command, Command]:
        self._frame = frame
        while not (pads := next(self._detouring, None)):
            if not (detour := self._due(frame)):
                return super().commands(frame)
            self.untaken.remove(detour)
            self._detouring = self._play(detour)
        return pads

    def _due(self, frame: Frame) -> Detour | None:
        if self.leg >= 0 and not self._has_finished_a_leg(frame):
            return None
        if self._must_sweep and self.leg >= len(self._route) - 2:
            self._must_sweep, self.untaken = False, list(_straight_to_each_find(self._level, frame))
        return next((detour for detour in self.untaken if detour.is_due(frame)), None)

    def _play(self, detour: Detour) -> Iterator[tuple[Command, Command]]:
        pair = BotPair(self._level, self._seed, grid=self._grid, route=detour.legs)
        furthest, began = -1, self._frame.tick
        while not pair.is_done:
            if pair.leg > furthest:
                furthest, began = pair.leg, self._frame.tick
                self.legs_aside += 1
            elif self._frame.tick - began > _PATIENCE:
                self.failures.append(Failure(detour, pair.leg, self._frame))
                return
            yield pair.commands(self._frame)


def _straight_to_each_find(level: Level, frame: Frame) -> Iterator[Detour]:
    for placed in level.objects.values():
        tactics, thing = tactics_for(placed.kind), frame.things.get(placed.id)
        if thing and thing.state in tactics.unfound_in:
            yield Detour(placed.name or f"#{placed.id}", (Leg(dustin=(tactics.collect(f"#{placed.id}"),)),))
