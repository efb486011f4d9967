"""Holds all the things in a level, and tracks which are present, which are awake, and the view of each.

Only things that are near a duck or busy take a turn, so a tick costs the same on a map of any size.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import msgspec

from game.content.level import TUB_FLOOR
from game.core.frame import ThingView
from game.sim.registry import THINGS
from game.sim.things.thing import AnyThing

if TYPE_CHECKING:
    from game.sim.world import World

_RECHECK_AWAKE_EVERY = 20  # ticks
_MARGIN = 720.0  # px: the spray's range, and the furthest a duck gets between two updates of the awake list


class Roster(Mapping[int, AnyThing]):
    def __init__(self, world: "World") -> None:
        self._world = world
        self._things: dict[int, AnyThing] = {}
        self._reaches: list[tuple[AnyThing, float]] = []
        self._changed: dict[int, AnyThing] = {}
        self._parts: dict[int, set[int]] = {}
        self._awake_is_stale = True
        self.awake: list[AnyThing] = []
        self.usable: list[AnyThing] = []
        self.responsive: list[AnyThing] = []
        self.views: dict[int, ThingView] = {}

    def __getitem__(self, number: int) -> AnyThing:
        return self._things[number]

    def __iter__(self) -> Iterator[int]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def populate(self, saved: Mapping[int, object]) -> None:
        """Build each thing from its saved fields, or else as the map has it."""
        level, tub = self._world.level, self._world.tub
        for placed in level.objects.values():
            if (kind := THINGS.get(placed.kind)) and kind.is_needed_for(placed):
                if placed.id in saved:
                    thing = msgspec.convert(saved[placed.id], kind, str_keys=True)  # JSON has no number keys
                else:
                    bed = tub.bed_at(placed.x, placed.y)
                    z = max(bed, tub.water) if kind.is_buoyant or bed == TUB_FLOOR else bed
                    thing = kind(x=placed.x, y=placed.y, z=z, angle=placed.angle)
                thing.attach(placed, self._world)
                self._things[placed.id] = thing
        for thing in self._things.values():
            thing.connect()
            self._reaches.append((thing, thing.notice_radius + _MARGIN))
        for thing in self._things.values():
            thing.update_solid()
            self._update_view(thing)

    def update_presence(self) -> None:
        story, lent = self._world.story, self._world.progress.stretch.lent
        for thing in self._things.values():
            if thing.present != (story.holds(thing.properties.when) or thing.id in lent):
                thing.present = not thing.present
                for duck in self._world.ducks:
                    if duck.riding == thing.id:
                        self._world.dismount(duck)
                (thing.appear if thing.present else thing.vanish)()
                thing.update_solid()
                self._update_view(thing)
        self.recheck_awake_soon()

    def settle_all(self) -> None:
        for thing in self._things.values():
            thing.settle()
            self._update_view(thing)

    def recheck_awake_soon(self) -> None:
        self._awake_is_stale = True

    def mark_changed(self, thing: AnyThing) -> None:
        """Have a thing's view and wakefulness checked after this tick, as it may have changed while asleep."""
        self._changed[thing.id] = thing

    def wake(self) -> None:
        if self._awake_is_stale or self._world.tub.tick % _RECHECK_AWAKE_EVERY == 0:
            self._awake_is_stale = False
            (a, b), were_awake = self._world.ducks, self.awake
            self.awake = [
                thing
                for thing, reach in self._reaches
                if thing.present
                and (
                    (abs(thing.x - a.x) < reach and abs(thing.y - a.y) < reach)
                    or (abs(thing.x - b.x) < reach and abs(thing.y - b.y) < reach)
                    or thing.is_busy
                )
            ]
            self.usable = [thing for thing in self.awake if thing.tag]
            self.responsive = [thing for thing in self.awake if thing.is_responsive]
            still_awake = set(self.awake)
            for thing in were_awake:
                if thing not in still_awake:  # it may have changed earlier in this tick
                    self._update_view(thing)

    def update_views(self) -> None:
        for thing in self.awake:
            self._update_view(thing)
        for thing in self._changed.values():
            self._update_view(thing)
            self._awake_is_stale |= thing not in self.awake
        self._changed.clear()

    def _update_view(self, thing: AnyThing) -> None:
        if not (thing.present and thing.is_visible):
            self.views.pop(thing.id, None)
        elif (view := thing.view()) != self.views.get(thing.id):
            self.views[thing.id] = view
        if thing.has_parts:
            parts = {part.id: part for part in thing.parts()} if thing.present else {}
            for gone in self._parts.get(thing.id, set()) - parts.keys():
                del self.views[gone]
            self.views.update((number, part) for number, part in parts.items() if part != self.views.get(number))
            self._parts[thing.id] = set(parts)
