"""One step of a route, and the bot that carries it out."""

from collections.abc import Callable

from msgspec import Struct

from game.bots.nav.pilot import Pilot, Play
from game.content.level import MapObject
from game.content.properties import Properties
from game.content.rules import Conditions, folded
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState

NEAR = 60.0  # px
SPRAYING_DISTANCE = 0.7  # of the spray's range


class Task(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """A field named `until` or `when` holds conditions. Any other text is the name of an object."""

    def play(self, bot: "Bot") -> Play:
        raise NotImplementedError


def listed(*tasks: type[Task]) -> dict[str, type[Task]]:
    return {str(task.__struct_config__.tag): task for task in tasks}


class Bot:
    """A pilot that knows the level's objects by name, and the moves that many errands share."""

    def __init__(self, pilot: Pilot, ids: dict[str, int], partner_is_done: Callable[[], bool]) -> None:
        self.pilot, self._ids, self.partner_is_done = pilot, ids, partner_is_done

    def placed(self, name: str) -> MapObject[Properties]:
        return self.pilot.level.objects[self._ids[folded(name)]]

    def thing(self, name: str) -> ThingView | None:
        return self.pilot.frame.things.get(self._ids[folded(name)])

    def is_in_state(self, name: str, state: str) -> bool:
        return (thing := self.thing(name)) is not None and thing.state == state

    def place(self, name: str) -> Vec:
        where = self.thing(name) or self.placed(name)
        return where.x, where.y

    def is_through(self, pipe: str) -> bool:
        """Nearer to its far end than to its mouth. A pipe that is not for ducks has no far end to get to."""
        level, mouth, me = self.pilot.level, self.placed(pipe), self.pilot.me
        far_end = level.objects.get(mouth.properties.role(level.tables).to)
        return far_end is None or apart(me, far_end) < apart(me, mouth)

    def watching(self, conditions: str) -> Callable[[], bool]:
        parsed = Conditions.from_property(conditions)
        return lambda: parsed.hold(self.pilot.frame.variables)

    def until(self, is_over: Callable[[], bool], play: Play) -> Play:
        for command in play:
            if is_over():
                return
            yield command

    def meanwhile(self, play: Play, until: str = "") -> Play:
        """Until those conditions hold or, with none, until the partner has finished the leg."""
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
            if pilot.me.stream and pilot.me.stream.hits not in (thing.kind, "mud"):
                yield Command.of(pilot.way_to((thing.x, thing.y)))

    def approach(self, name: str) -> Play:
        """Until Interact would use it, or it is gone."""
        pilot, number = self.pilot, self.placed(name).id
        while (thing := self.thing(name)) and pilot.me.target != number:
            yield from self.until(lambda: pilot.me.target == number, pilot.go((thing.x, thing.y), thing.radius + NEAR))
            if pilot.me.target != number:
                yield Command.of(pilot.stick_to_stop_at(along(thing, bearing(thing, pilot.me), thing.radius + 40)))

    def use(self, name: str) -> Play:
        pilot = self.pilot
        yield from self.approach(name)
        yield from pilot.tap(Button.INTERACT)
        while pilot.me.state in (MoveState.TALKING, MoveState.RIDING) and not pilot.me.riding:
            yield AT_REST
