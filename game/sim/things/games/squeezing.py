"""In a contest, a float that rivals spray from opposite sides shoots out like a pip, so that they never stalemate."""

import math

from msgspec import Struct

from game.core.command import Vec, ticks
from game.core.events import EffectPlayed, SoundPlayed
from game.sim.duck.duck import Duck
from game.sim.things.thing import AnyThing

_OPPOSED = -0.5  # the cosine of the angle between two jets that cancel out
_PAST = (0.75, 1.05)  # radians off the winner's jet, which takes it past the other duck


class Squeeze(Struct):
    last_way: Vec = (0.0, 0.0)  # of the last jet that hit it
    last_tick: int = -1
    length: int = 0  # ticks

    def press(self, duck: Duck, way: Vec, toy: AnyThing) -> Vec | None:
        """Note a jet that hits the toy. Return the velocity at which it shoots out, if it does now."""
        tub, rules, other = toy.tub, toy.tuning.contest, self.last_way
        is_second = self.last_tick == tub.tick
        if tub.tick - self.last_tick > ticks(rules.squeeze_time):
            self.length = 0
        self.last_way, self.last_tick = way, tub.tick
        if not is_second or way[0] * other[0] + way[1] * other[1] > _OPPOSED:
            return None
        self.length += 1
        if self.length < ticks(rules.squeeze_time):
            return None
        self.length, rival = 0, toy.world.duck(duck.player.partner)
        x, y = tub.rng.choices((way, other), (duck.strength, rival.strength))[0]
        angle = math.atan2(y, x) + tub.rng.choice((-1, 1)) * tub.rng.uniform(*_PAST)
        tub.events += EffectPlayed("splash", toy.x, toy.y, toy.z, 2), SoundPlayed("cork", (toy.x, toy.y))
        return math.cos(angle) * rules.squeeze_speed, math.sin(angle) * rules.squeeze_speed
