"""Counts one player's failed tries, and says when an assist is worth offering."""

from collections import Counter
from enum import StrEnum

from game.core.command import Assists, Player
from game.core.events import Catch, KnockedOut, Placed, ThingChanged
from game.core.frame import Frame
from game.kinds.story.checkpoint import CHECKPOINT

_KNOCK_OUTS, _RETURNS, _LOST_FISH = 4, 3, 3  # since the last new checkpoint, or the last catch
_MOST_OFFERS = 2  # of one assist in a level
FULL_SPEED = 100


class Remedy(StrEnum):
    """Its value is the option that it changes."""

    NO_KNOCK_OUTS = "no_knock_outs"
    EASY_FISHING = "easy_fishing"
    SLOWER = "speed"


class Struggles:
    def __init__(self) -> None:
        self._knock_outs = self._returns = self._lost_fish = 0
        self._offers: Counter[Remedy] = Counter()

    def see(self, frame: Frame, player: Player) -> None:
        for event in frame.events:
            match event:
                case KnockedOut() if event.player is player:
                    self._knock_outs += 1
                case Placed(why="checkpoint") if event.player is player:
                    self._returns += 1
                case Catch() if event.player is player:
                    self._lost_fish = 0 if event.caught else self._lost_fish + 1
                case ThingChanged(kind=CHECKPOINT.name):
                    self._knock_outs = self._returns = 0

    def remedy(self, assists: Assists, *, may_slow_down: bool) -> Remedy | None:
        """Return the assist that fits, if it is due. One that has been passed over takes twice as many tries."""
        if assists.no_knock_outs:
            fitting = {Remedy.SLOWER: self._returns / _RETURNS * may_slow_down}
        else:  # a pair that only restarts by choice has not been knocked out, and is left alone
            returns = min(self._returns, self._knock_outs)
            fitting = {Remedy.NO_KNOCK_OUTS: max(self._knock_outs / _KNOCK_OUTS, returns / _RETURNS)}
        fitting[Remedy.EASY_FISHING] = self._lost_fish / _LOST_FISH * (not assists.easy_fishing)
        due = (remedy for remedy, share in fitting.items() if self._offers[remedy] < min(int(share), _MOST_OFFERS))
        return next(due, None)

    def note_offer(self, remedy: Remedy) -> None:
        """Begin to count afresh."""
        self._offers[remedy] += 1
        self._knock_outs = self._returns = self._lost_fish = 0
