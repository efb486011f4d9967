"""Says how a player gets to a node, by the shortest way that a search has found."""

import functools
from bisect import bisect_left
from collections import deque
from typing import NamedTuple

from game.content.dialogue import Node
from game.tools.check.stories.graph import Room
from game.tools.check.stories.search import Search, SearchState
from game.tools.check.stories.value_sets import Case

_MOST_TOLD = 24  # of a longer way, only the end is told


class _Deed(NamedTuple):
    choice: Node | None  # None is talking again
    before: "_Deed | None"


class _Trail(NamedTuple):
    last: _Deed | None
    given: Case  # what the variables must have been when this conversation began
    changed: Case  # the bits of those that it has changed since


class Trails:
    def __init__(self, search: Search) -> None:
        self._search, self._scales = search, list(search.maze.scales.items())
        self._tops = [scale.whole.bit_length() for _, scale in self._scales]

    @functools.cached_property
    def _trails(self) -> dict[SearchState, _Trail]:
        maze, first = self._search.maze, self._search.first
        trails, due = {first: _Trail(None, self._search.outside.first, 0)}, deque([first])
        while due:
            for following, case in (moment := due.popleft()).onward:
                if following not in trails:
                    trail = self._narrowed(trails[moment], moment.room, case)
                    if following.room is maze.start:
                        trail = _Trail(_Deed(None, trail.last), self._search.outside.first, maze.own)
                    elif following.room.is_choice:
                        trail = trail._replace(last=_Deed(following.room.node, trail.last))
                    trails[following] = trail
                    due.append(following)
        return trails

    @functools.cached_property
    def _nearest(self) -> dict[Room, SearchState]:
        return {moment.room: moment for moment in reversed(self._trails)}

    def to_room(self, room: Room) -> str:
        """Return a sentence on how to get there, or "" if there is nothing to do or no way is known."""
        return self.to(self._nearest[room]) if room in self._nearest else ""

    def to(self, moment: SearchState, leaving: Case | None = None) -> str:
        trail = self._trails[moment]
        if leaving is not None:
            trail = self._narrowed(trail, moment.room, leaving)
        deeds: list[str] = []
        deed = trail.last
        while deed and len(deeds) < _MOST_TOLD:
            deeds.append(f'choose "{deed.choice.text}" ({deed.choice.id})' if deed.choice else "talk again")
            deed = deed.before
        way = ", ".join(["..."] * bool(deed) + deeds[::-1])
        if values := " and ".join(self._values(trail.given)):
            way = f"{way or 'talk'}, with {values}"
        return f" To get there: {way}." if way else ""

    def _narrowed(self, trail: _Trail, room: Room, leaving: Case) -> _Trail:
        changed = trail.changed
        for scale, _ in room.effects:
            changed |= scale.whole
        return _Trail(trail.last, trail.given & (leaving | changed | ~room.live), changed)

    def _values(self, given: Case) -> list[str]:
        """Return the values of variables that have to be brought about outside this conversation."""
        first, values = self._search.outside.first, list[str]()
        narrowed = first & ~given
        while narrowed and len(values) < _MOST_TOLD:
            variable, scale = self._scales[bisect_left(self._tops, narrowed.bit_length())]
            narrowed &= ~scale.whole
            if (needed := given & scale.whole) and (value := scale.example(needed)) != scale.example(first):
                values.append(f"{variable} = {value}")
        return values[::-1]
