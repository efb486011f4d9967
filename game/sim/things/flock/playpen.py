"""A playpen takes in every duckling that follows a duck, and hands each back when it goes."""

import math

from msgspec import field

from game.core.command import TICK, Player
from game.core.geometry import along, approached, bearing
from game.kinds.flock.playpen import PLAYPEN, PLAYPEN_RADIUS, PlaypenProperties
from game.kinds.kind import Still
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_GOLDEN_ANGLE = 2.4
_FILLED = 0.7  # of its radius


class Playpen(Thing[PlaypenProperties, Still]):
    kind = PLAYPEN
    is_buoyant = True
    plays_in_scenes = True

    guests: list[tuple[int, Player]] = field(default_factory=list)  # each duckling, and whose it is

    def build(self) -> None:
        self.radius = PLAYPEN_RADIUS

    @property
    def is_busy(self) -> bool:
        return True

    def tick(self) -> None:
        for duck in self.world.ducks:
            for number in duck.flock.copy():
                self.guests.append((number, duck.player))
                self._duckling(number).be_carried()
        for seat, (number, player) in enumerate(self.guests):
            duckling = self._duckling(number)
            spot = along(self, seat * _GOLDEN_ANGLE, self.radius * _FILLED * math.sqrt((seat + 0.5) / len(self.guests)))
            x, y = approached((duckling.x, duckling.y), spot, self.tuning.flock.speed * TICK)
            duckling.angle, duckling.speed = bearing(duckling, self.world.duck(player)), float((x, y) != spot)
            duckling.seat_at(x, y, self.tub.floor_at(x, y))

    def vanish(self) -> None:
        guests, self.guests = self.guests, []
        for number, player in guests:
            if (duckling := self._duckling(number)).present:
                duckling.join(self.world.duck(player))

    def _duckling(self, number: int) -> Duckling:
        duckling = self.world.things[number]
        assert isinstance(duckling, Duckling)
        return duckling
