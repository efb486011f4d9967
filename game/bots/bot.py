"""A bot as a task sees it: a pilot that knows the level's objects by name."""

from collections.abc import Callable
from typing import TypeVar, overload

from game.bots.nav.pilot import Pilot, Play
from game.content.level import SKY, Level, MapObject
from game.content.properties import Properties
from game.content.rules import Conditions, folded
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import State, ThingView
from game.core.geometry import along, bearing
from game.core.moves import UPRIGHT, MoveState
from game.kinds.toys.mud import MUD
from game.kinds.toys.tool import ToolState

NEAR = 60.0  # px
_PRESSES = 3
SPRAYING_DISTANCE = 0.7  # of the spray's range

V = TypeVar("V", bound=ThingView)


def object_ids(level: Level) -> dict[str, int]:
    """Returns the id of each object by its name and by `#id`. Of two with one name, the first counts."""
    objects = list(level.objects.values())[::-1]
    return {f"#{placed.id}": placed.id for placed in objects} | {o.name: o.id for o in objects if o.name}


class Bot:
    """Looks up objects by their names in the route, and makes the moves that many tasks share."""

    def __init__(self, pilot: Pilot, ids: dict[str, int], partner_is_done: Callable[[], bool]) -> None:
        self.pilot, self._ids, self.partner_is_done = pilot, ids, partner_is_done

    def placed(self, name: str) -> MapObject[Properties]:
        return self.pilot.level.objects[self._ids[folded(name)]]

    @overload
    def thing(self, name: str) -> ThingView | None: ...
    @overload
    def thing(self, name: str, view: type[V]) -> V | None: ...
    def thing(self, name: str, view: type[ThingView] = ThingView) -> ThingView | None:
        """Returns the object's view, or None if it is not in the Frame or is of another class."""
        thing = self.pilot.frame.things.get(self._ids[folded(name)])
        return thing if isinstance(thing, view) else None

    def is_in_state(self, name: str, state: State) -> bool:
        return (thing := self.thing(name)) is not None and thing.state == state

    def is_lying(self, name: str) -> bool:
        """Tells whether a tool or cargo is there to be picked up."""
        return self.is_in_state(name, ToolState.RESTING)  # which cargo calls by the same name

    def place(self, name: str) -> Vec:
        where = self.thing(name) or self.placed(name)
        return where.x, where.y

    def floor_under(self, name: str) -> float:
        """Returns the height of the ground there, or of the foot of a thing that stands in the way."""
        height, thing = self.pilot.grid.height_at(self.place(name)), self.thing(name)
        return thing.z if thing and height >= SKY else height

    def watching(self, conditions: str) -> Callable[[], bool]:
        parsed = Conditions.from_property(conditions)
        return lambda: parsed.hold(self.pilot.frame.variables)

    def until(self, is_over: Callable[[], bool], play: Play) -> Play:
        for command in play:
            if is_over():
                return
            yield command

    def meanwhile(self, play: Play, until: str = "") -> Play:
        """Plays until the conditions hold or, with none, until the partner has finished the leg."""
        return self.until(self.watching(until) if until else self.partner_is_done, play)

    def hold(self, name: str) -> Play:
        while True:
            yield from self.pilot.settle_at(self.place(name))
            yield AT_REST

    def spray(self, name: str) -> Play:
        pilot = self.pilot
        while thing := self.thing(name):
            yield from pilot.go((thing.x, thing.y), pilot.tuning.spray.range * SPRAYING_DISTANCE)
            yield pilot.spray_at(thing)
            if pilot.me.stream and pilot.me.stream.hits not in (thing.kind, MUD.name):
                yield Command.of(pilot.way_to((thing.x, thing.y)))

    def approach(self, name: str) -> Play:
        """Swims up to the object until Interact would use it, or it is gone."""
        pilot, number = self.pilot, self.placed(name).id
        while (thing := self.thing(name)) and pilot.me.target != number:
            yield from self.until(lambda: pilot.me.target == number, pilot.go((thing.x, thing.y), thing.radius + NEAR))
            if pilot.me.target != number:
                yield Command.of(pilot.stick_to_stop_at(along(thing, bearing(thing, pilot.me), thing.radius + 40)))

    def use(self, name: str) -> Play:
        """Presses Interact on the object, and tries again if the duck slid out of reach as it pressed."""
        pilot = self.pilot
        for _ in range(_PRESSES):
            yield from self.approach(name)
            before = self._what_a_press_changes(name)
            yield from pilot.tap(Button.INTERACT)
            if self._what_a_press_changes(name) != before:
                break
        while pilot.me.state in (MoveState.TALKING, MoveState.RIDING) and not pilot.me.riding:
            yield AT_REST

    def _what_a_press_changes(self, name: str) -> tuple[object, ...]:
        me, thing = self.pilot.me, self.thing(name)
        story = self.pilot.frame.variables, self.pilot.last_scene
        return me.state in UPRIGHT, me.carrying, me.tool, me.riding, thing and thing.state, story
