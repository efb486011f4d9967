"""Finds the performers and the places that a cue's names stand for."""

import math
from typing import TYPE_CHECKING

from game.content.staging import FLOCK, Aimed
from game.core.command import Player, Vec
from game.core.frame import performer_id
from game.core.geometry import Located, along, apart, bearing
from game.sim.cutscenes.stage import Performer, Stage
from game.sim.duck.duck import Duck
from game.sim.things.thing import AnyThing

if TYPE_CHECKING:
    from game.sim.world import World

DUCK_RADIUS = 46.0  # as drawn
_SMALLEST = 22.0  # px of radius
_EARSHOT = 1100.0  # px
_GOLDEN_ANGLE = 2.4
_ELBOW_ROOM = 1.2  # radii


class Cast:
    def __init__(self, stage: Stage, world: "World", player: Player) -> None:
        """`player` began the scene."""
        self.stage, self.world = stage, world
        self._ducks = {duck.tag: [duck] for duck in Player}
        self._ducks |= {"player": [player], "partner": [player.partner], "ducks": list(Player)}

    def original(self, number: int) -> Duck | AnyThing:
        """Return the duck or the thing that a performer stands in for."""
        return self.world.duck(Player(-number)) if number < 0 else self.world.things[number]

    def performer(self, number: int) -> Performer:
        if number not in self.stage.performers:
            it = self.original(number)
            if isinstance(it, Duck):
                new = Performer(number, it.x, it.y, it.z, it.facing, DUCK_RADIUS)
            else:
                up, radius = it.z - self.world.tub.floor_at(it.x, it.y), max(_SMALLEST, it.radius)
                new = Performer(number, it.x, it.y, it.z, it.angle, radius, up, is_hidden=it.is_in_the_wings)
            self.stage.performers[number] = new
        return self.stage.performers[number]

    def named(self, name: str) -> list[Performer]:
        """Return all that a name stands for and that is there now."""
        world = self.world
        if name in self._ducks:
            return [self.performer(performer_id(player)) for player in self._ducks[name]]
        if name == FLOCK:
            return [self.performer(number) for duck in world.ducks for number in duck.flock]
        return [self.performer(thing.id) for thing in visible_things_named(name, world)]

    def places(self, name: str) -> list[Located]:
        """Return the performers of that name, or else the objects of that name as the map has them."""
        return [*self.named(name)] or [*self.world.level.named.get(name, ())]

    def speaker(self, tag: str) -> Performer | None:
        shown = (it for it in self.named(tag) if not it.is_hidden)
        return min(shown, key=lambda it: apart(it, self.world.nearest_duck(it)), default=None)

    def listeners(self, speaker: Performer) -> list[Performer]:
        """Return the ducks and the characters within earshot."""
        things = (
            thing for thing in self.world.things.values() if thing.present and thing.state in thing.kind.speaks_in
        )
        near = [self.performer(thing.id) for thing in things if apart(thing, speaker) < _EARSHOT]
        everybody = {it.id: it for it in (*self.named("ducks"), *self.named(FLOCK), *near)}
        return [it for it in everybody.values() if it is not speaker and not it.is_hidden]

    def spots(self, group: list[Performer], name: str, aim: Aimed, *, beside: bool) -> list[Vec]:
        """Return where each of a group should go. They share out places of one name, and spread round each.

        With `beside`, they stop short of a performer and do not end inside it.
        """
        places = self.places(name)
        if name == "ducks":
            places = [middle_of(places)]
        spots = []
        for number, it in enumerate(group if places else ()):
            place, turn = places[number % len(places)], number // len(places)
            crowd = len(range(number % len(places), len(group), len(places)))
            x, y = place.x + aim.by[0], place.y + aim.by[1]
            if beside and aim.by == (0, 0) and not aim.up and self._is_in_the_way(place, it):
                assert isinstance(place, Performer)
                x, y = along(place, bearing(place, middle_of([*group])), (place.radius + it.radius) * _ELBOW_ROOM)
            across, down = _in_a_crowd(turn, crowd, it.radius * _ELBOW_ROOM)
            spots.append((x + across, y + down))
        return spots

    def _is_in_the_way(self, place: Located, mover: Performer) -> bool:
        if not isinstance(place, Performer) or place.is_hidden or place is mover:
            return False
        if place.id <= 0:
            return True
        thing = self.world.things[place.id]
        return thing.solid is not None or thing.state in thing.kind.speaks_in


def middle_of(places: list[Located]) -> Performer:
    """Return a stand-in for the middle of some places."""
    x, y = (sum(getattr(it, axis) for it in places) / len(places) for axis in "xy")
    return Performer(0, x, y, 0.0, 0.0, DUCK_RADIUS * 2)


def _in_a_crowd(turn: int, crowd: int, room: float) -> Vec:
    if crowd <= 2:
        return room * (2 * turn - 1) * (crowd - 1), 0.0
    reach = room * 1.25 * math.sqrt(turn + 0.5)
    return reach * 1.2 * math.cos(turn * _GOLDEN_ANGLE), reach * math.sin(turn * _GOLDEN_ANGLE)


def visible_things_named(name: str, world: "World") -> list[AnyThing]:
    things = (world.things.get(placed.id) for placed in world.level.named.get(name, ()))
    return [thing for thing in things if thing and thing.present and thing.is_visible]
