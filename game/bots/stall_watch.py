"""Tells from Frames whether a pair is still getting anywhere."""

from collections.abc import Hashable, Iterator

from game.core.command import ticks
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import apart

_LOOK_EVERY = ticks(0.5)
_DUCK_GRAIN, _THING_GRAIN, _WATER_GRAIN = 96, 160, 8  # px within which two places count as one
_IN_SIGHT = 900.0  # px


class StallWatch:
    """Progress is whatever it has not seen before: a duck somewhere new, a change nearby, or a turn of the story."""

    def __init__(self, frame: Frame) -> None:
        self._sights: set[Hashable] = set()
        self.begin_again(frame)

    def begin_again(self, frame: Frame) -> None:
        """The ducks may now go over old ground. Things that only go round and round stay old news."""
        self._trodden: set[Hashable] = set()
        self._news_at = self._looked_at = frame.tick

    def ticks_without_news(self, frame: Frame) -> int:
        if frame.tick - self._looked_at >= _LOOK_EVERY:
            known, self._looked_at = len(self._sights) + len(self._trodden), frame.tick
            self._trodden.update((duck.player, _spot(duck, _DUCK_GRAIN)) for duck in frame.ducks)
            self._sights.update(_sights_in(frame))
            if len(self._sights) + len(self._trodden) > known or _takes_its_time(frame):
                self._news_at = frame.tick
        return frame.tick - self._news_at


def _takes_its_time(frame: Frame) -> bool:
    is_fishing = any(duck.fishing and duck.fishing.fish for duck in frame.ducks)
    return bool(frame.cutscene or (frame.chased and not frame.course) or is_fishing)


def _sights_in(frame: Frame) -> Iterator[Hashable]:
    yield from frame.variables.items()
    yield frame.water // _WATER_GRAIN
    yield frame.talk and frame.talk.text
    for thing in frame.things.values():
        if any(apart(thing, duck) < _IN_SIGHT for duck in frame.ducks):
            yield thing.kind, thing.state, _spot(thing, _THING_GRAIN)


def _spot(view: DuckView | ThingView, grain: int) -> tuple[float, float]:
    return view.x // grain, view.y // grain
