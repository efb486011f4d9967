"""A thistle pops the bubbles that touch its head. It may sway between two places."""

import math
from typing import TYPE_CHECKING

import pymunk

from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK
from game.kinds.foam.thistle import HEAD_HEIGHT, THISTLE, ThistleProperties
from game.kinds.kind import Still
from game.sim.physics import Solid
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_STALK, _HEAD = 20.0, 50.0  # px


class Thistle(Thing[ThistleProperties, Still]):
    kind = THISTLE
    is_buoyant = True

    def build(self) -> None:
        self.radius, self.far = _HEAD, self.world.level.objects.get(self.properties.to, self.placed)
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), _STALK, Solid(TUB_FLOOR, SKY, "thistle", self.id, self.body))

    @property
    def notice_radius(self) -> float:
        return math.hypot(self.far.x - self.placed.x, self.far.y - self.placed.y) + self.radius

    def tick(self) -> None:
        if self.properties.to:
            home, share = self.placed, (1 - math.cos(self.tub.tick * TICK / self.properties.seconds * math.pi)) / 2
            self.x, self.y = home.x + (self.far.x - home.x) * share, home.y + (self.far.y - home.y) * share
            self.body.position = self.x, self.y


def is_pricked(world: "World", centre: tuple[float, float, float], radius: float) -> bool:
    """Say whether a ball touches a thistle's head, and is also seen to."""
    x, y, z = centre
    heads = ((it.x, it.y, it.z + HEAD_HEIGHT) for it in world.things.awake if isinstance(it, Thistle))
    return any(
        max(math.dist(centre, head), math.hypot(x - head[0], y - z - head[1] + head[2])) < _HEAD + radius
        for head in heads
    )
