"""Finds the way back into a route, for bots that are handed the pads in the middle of a puzzle.

The story says which puzzle that is, but not how far it has got or which duck is doing which half. So whenever the pair
stalls it tries the next likeliest leg and sharing of the halves.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from game.bots.nav.grid import NavGrid
from game.bots.observer import Observer
from game.bots.partner.roles import split_route
from game.bots.route import Leg, first_unmet
from game.bots.stall_watch import StallWatch
from game.content.level import Level
from game.core.command import Player, ticks
from game.core.frame import Frame
from game.core.geometry import apart

_PATIENCE = ticks(8)  # without news. It grows by as much each time that everything has been tried
_FLAGS = 2  # how many of the nearest checkpoints' crossings it tries
_WRONG_HANDS, _OTHER_PUZZLE = 3000.0, 1500.0  # px of swimming that these count for


class Attempt(NamedTuple):
    leg: int
    is_swapped: bool = False  # each duck does the other's half
    flag: int = 0  # the checkpoint whose crossings are made again, if any are


class TakeUp:
    def __init__(self, level: Level, route: tuple[Leg, ...], grid: NavGrid, frame: Frame) -> None:
        self._level, self._route = level, route
        self._observers = {player: Observer(player, level, grid, frame) for player in Player}
        self._loads = [split.load for split in split_route(route, self._observers[Player.DUSTIN])]
        self._watch, self._tried, self._rounds = StallWatch(frame), set[Attempt](), 1
        self._puzzle, self._leg = first_unmet(route, frame), -1
        self._is_in_step = False  # this puzzle was begun at its start, and nothing has had to be tried again
        self.is_over = False  # a whole puzzle has gone as the route says

    def is_swapped_on(self, leg: int, frame: Frame) -> bool:
        """Tells whether the duck that has the leg's tool or cargo is the one that the route does not give it to."""
        if leg >= len(self._route) or not (load := self._loads[leg]):
            return False
        other = frame.duck(load.holder.partner)
        return self._observers[other.player].placed(load.name).id in (other.tool, other.carrying)

    def next_attempt(self, frame: Frame, now: Attempt) -> Attempt | None:
        """Returns what to try instead, once the pair has stalled on what it is doing now."""
        if now.leg != self._leg:
            self._leg = now.leg
            self._watch.begin_again(frame)
            self._note_the_puzzle(frame)
        if self._watch.ticks_without_news(frame) < _PATIENCE * self._rounds:
            return None
        self._note_the_puzzle(frame)
        self._is_in_step = self.is_over = False
        self._watch.begin_again(frame)
        self._tried.add(now)
        attempts = list(self._attempts(frame))
        if self._tried.issuperset(attempts):
            self._tried, self._rounds = set(), self._rounds + 1
        for observer in self._observers.values():
            observer.pilot.frame = frame
        untried = (attempt for attempt in attempts if attempt not in self._tried)
        attempt = min(untried, key=lambda attempt: self._misfit(attempt, frame), default=now)
        self._tried.add(attempt)
        return attempt

    def _note_the_puzzle(self, frame: Frame) -> None:
        if (puzzle := first_unmet(self._route, frame)) != self._puzzle:
            self.is_over, self._is_in_step = self._is_in_step, True
            self._puzzle, self._tried, self._rounds = puzzle, set(), 1

    def _end_of(self, puzzle: int) -> int:
        """Returns the number of the first leg after the puzzle that begins at this one."""
        ends = (number + 1 for number in range(puzzle, len(self._route)) if self._route[number].until)
        return next(ends, len(self._route))

    def _attempts(self, frame: Frame) -> Iterator[Attempt]:
        """Yields the legs of this puzzle and the next, and the crossings that a duck may have been left behind."""
        legs = [(number, 0) for number in range(self._puzzle, self._end_of(self._end_of(self._puzzle)))]
        crossings = [(number, flag) for number in range(self._puzzle) for flag in self._route[number].again_from]

        def gap_to(flag: int) -> float:
            return min(apart(duck, self._level.objects[flag]) for duck in frame.ducks)

        flags = sorted({flag for _, flag in crossings}, key=gap_to)[:_FLAGS]
        for number, flag in legs + [crossing for crossing in crossings if crossing[1] in flags]:
            if self._route[number].when.hold(frame.variables):
                yield Attempt(number, False, flag)
                if self._route[number].dustin != self._route[number].darlene:
                    yield Attempt(number, True, flag)

    def _misfit(self, attempt: Attempt, frame: Frame) -> float:
        """Returns about how far each duck is from where the attempt would have it, in px."""
        leg, gaps = self._route[attempt.leg], []
        for player, observer in self._observers.items():
            tasks = leg.tasks(player.partner if attempt.is_swapped else player)
            if places := [place for task in tasks for place in task.places(observer)]:
                gaps.append(min(map(observer.gap_to, places)))
        is_in_wrong_hands = self.is_swapped_on(attempt.leg, frame) and not attempt.is_swapped
        is_elsewhere = not self._puzzle <= attempt.leg < self._end_of(self._puzzle)
        return fmean(gaps or [0]) + _WRONG_HANDS * is_in_wrong_hands + _OTHER_PUZZLE * is_elsewhere
