"""An instant between two Frames."""

import functools
from typing import TypeVar

from msgspec.structs import fields, replace

from game.core.command import TICK, Player
from game.core.events import Placed
from game.core.frame import DuckView, Frame, Mark, ThingView

LEAP = 80  # px in one tick: a thing that moves further was put there

V = TypeVar("V", bound=ThingView)


class FrameBlend:
    def __init__(self, before: Frame, now: Frame, blend: float) -> None:
        self.before, self.now, self.blend = before, now, blend
        self.seconds = (now.tick + blend) * TICK
        self._ducks = [self._duck(was, duck) for was, duck in zip(before.ducks, now.ducks, strict=True)]

    def age(self, tick: int) -> float:
        return self.seconds - tick * TICK

    def duck(self, player: Player) -> DuckView:
        return self._ducks[player - 1]

    def thing(self, thing: V) -> V:
        was = self.before.things.get(thing.id, thing)
        if was is thing:
            return thing
        across, down, blend = thing.x - was.x, thing.y - was.y, self.blend
        if not (-LEAP < across < LEAP and -LEAP < down < LEAP) or type(was) is not type(thing):
            return thing
        blended = {"x": was.x + across * blend, "y": was.y + down * blend}
        for name in _other_floats(type(thing)):
            if (old := getattr(was, name)) != (new := getattr(thing, name)):
                blended[name] = old + (new - old) * blend
        return replace(thing, **blended)

    def marks(self) -> list[Mark]:
        earlier = {(mark.attack, mark.live): mark for mark in self.before.marks}
        pairs = ((earlier.get((mark.attack, mark.live), mark), mark) for mark in self.now.marks)
        return [
            replace(mark, radius=self._mix(was.radius, mark.radius)) if abs(was.radius - mark.radius) < LEAP else mark
            for was, mark in pairs
        ]

    @property
    def water(self) -> float:
        return self._mix(self.before.water, self.now.water)

    def _duck(self, was: DuckView, duck: DuckView) -> DuckView:
        if was_placed(self.now, duck.player):
            return duck
        return replace(duck, x=self._mix(was.x, duck.x), y=self._mix(was.y, duck.y), z=self._mix(was.z, duck.z))

    def _mix(self, was: float, now: float) -> float:
        return was + (now - was) * self.blend


def was_placed(frame: Frame, player: Player) -> bool:
    return bool(frame.events) and any(isinstance(event, Placed) and event.player is player for event in frame.events)


@functools.cache
def _other_floats(view: type[ThingView]) -> tuple[str, ...]:
    """Returns the height, and the numbers that are the kind's own."""
    own = fields(view)[len(ThingView.__struct_fields__) :]
    return "z", *(field.name for field in own if field.type is float)
