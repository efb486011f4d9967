"""What Dozer has and does in every part he plays: in a fight, in a chase, on guard or asleep."""

import math

import pymunk

from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK, Player, Vec
from game.core.frame import Mark
from game.core.geometry import Located, apart, approached, bearing, turn_between, turned
from game.kinds.dog.attacks import POUNCE
from game.kinds.dog.dog import DogState
from game.kinds.story.npc import NPC
from game.kinds.toys.bottle import BOTTLE
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.reactions.state import Responder
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import P, Thing
from game.sim.things.toys.bottle import Bottle
from game.sim.things.toys.clutter import Clutter

TURN_RATE = 3.2  # radians/s
TRACKING = 0.35  # share of a wind-up during which the mark still follows the duck
BARK_TIME = 0.7  # s
_MUZZLE = 80.0  # px that his head reaches past his radius
_CRASH, _COLLAPSE = 240.0, 620.0  # px: a pounce this near to sturdy clutter brings down all of it within the second
_LEAP_TIME = 0.35  # s
_LANDING_TIME = 0.6  # s


def in_wedge(mark: Mark, duck: Duck) -> bool:
    return apart(mark, duck) <= mark.radius and abs(turn_between(mark.angle, bearing(mark, duck))) <= mark.spread


class Dog(Thing[P, DogState]):
    is_buoyant = True
    stays_where_left = True
    is_responsive = True

    state: DogState = DogState.WAITING
    mud: float = 1.0  # 1 is muddy and 0 is clean
    chased: Player | None = None
    aim: Vec = (0.0, 0.0)

    def build(self) -> None:
        self.rules, self.radius = self.tuning.dozer, self.tuning.dozer.radius
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), self.radius, Solid(TUB_FLOOR, SKY, "dozer", self.id, self.body))

    def connect(self) -> None:
        self.bottles = [thing for thing in self.world.things.values() if isinstance(thing, Bottle)]
        self.clutter = [thing for thing in self.world.things.values() if isinstance(thing, Clutter)]

    @property
    def is_busy(self) -> bool:
        return self.chased is not None

    @property
    def progress(self) -> float:
        """The share of a timed state that has passed, from 0 to 1."""
        return min(1.0, (self.tub.tick - self.since) / max(1, self.until - self.since))

    @property
    def age(self) -> float:
        """The seconds spent in this state."""
        return (self.tub.tick - self.since) * TICK

    def tick(self) -> None:
        self.body.velocity = 0, 0
        self.act()
        if self.chased:
            self.world.hud.chased = self.chased
            self.world.hud.marks += self.marks()

    @property
    def responder(self) -> Responder | None:
        return self.character("dozer") if self.state == DogState.CLEAN else None

    def act(self) -> None:
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        return []

    def face(self, target: Located, haste: float = 1.0) -> None:
        self.angle = turned(self.angle, bearing(self, target), haste * TURN_RATE * TICK)

    def move_to(self, x: float, y: float) -> None:
        # The Space carries the body there on its next step, and so shoves the floats aside.
        self.body.position, self.body.velocity = (self.x, self.y), ((x - self.x) / TICK, (y - self.y) / TICK)
        self.x, self.y = x, y

    def put_at(self, x: float, y: float) -> None:
        self.body.position = self.x, self.y = x, y

    def wade(self, goal: Vec, speed: float, leash: float) -> None:
        """Step toward `goal`, round NPCs and whatever is fixed, and no further than `leash` from his place on the
        map.
        """
        step = speed * TICK
        x, y = approached((self.placed.x, self.placed.y), approached((self.x, self.y), goal, step), leash)
        for touch in self.tub.touching(x, y, self.radius + _MUZZLE):
            solid = touch.solid
            is_fixed = not solid.body and solid.top > self.z + self.tuning.duck.step and solid.look != BOTTLE.name
            room = self.radius + _MUZZLE if solid.look == NPC.name else self.radius if is_fixed else -math.inf
            if (overlap := min(room - touch.distance, step)) > 0:
                x, y = x + touch.away[0] * overlap, y + touch.away[1] * overlap
        self.move_to(x, y)

    def slips(self) -> bool:
        return any(bottle.trips(self) for bottle in self.bottles)

    def clutter_within(self, reach: float) -> list[Clutter]:
        """Return the clutter that is still standing, and whose edge is within so many px of his middle."""
        return [it for it in self.clutter if it.present and apart(self, it) < reach + it.radius and it.is_solid]

    def leap(self) -> None:
        """Advance by one tick a leap that comes down on `aim` as this state ends."""
        share = 1 / max(1, self.until - self.tub.tick + 1)
        self.move_to(self.x + (self.aim[0] - self.x) * share, self.y + (self.aim[1] - self.y) * share)

    def bark(self) -> None:
        self.become(DogState.BARK, BARK_TIME)
        for duck in self.world.ducks:
            for duckling in [self.world.things[number] for number in duck.flock]:
                assert isinstance(duckling, Duckling)
                duckling.scatter(self)


class Pouncer(Dog[P]):
    """Out of a fight he has one attack: he bows, marks the spot where the duck is, and jumps on it."""

    @property
    def is_pouncing(self) -> bool:
        return self.state in (DogState.POUNCE_WINDUP, DogState.POUNCE)

    def begin_pounce(self, duck: Duck) -> None:
        self.aim = duck.x, duck.y
        self.become(DogState.POUNCE_WINDUP, self.rules.pounce_time)

    def pounce(self, duck: Duck) -> list[Duck]:
        """Advance the wind-up or the leap by one tick. Return the ducks that he has just come down on."""
        if self.state == DogState.POUNCE_WINDUP:
            if self.progress < TRACKING:
                self.aim = duck.x, duck.y
                self.face(duck, 3)
            if self.is_due:
                self.become(DogState.POUNCE, _LEAP_TIME)
            return []
        self.leap()
        if not self.is_due:
            return []
        self.become(DogState.PANTING, _LANDING_TIME)
        if self.world.conversation:
            return []
        return [duck for duck in self.world.ducks if apart(self, duck) <= self.rules.slam_radius]

    def crash(self) -> bool:
        """Bring down the sturdy clutter that a pounce has landed beside. Return whether there was any."""
        if is_hit := any(it.properties.sturdy for it in self.clutter_within(_CRASH)):
            for clutter in self.clutter_within(_COLLAPSE):
                if clutter.properties.sturdy:
                    clutter.smash(self)
        return is_hit

    def marks(self) -> list[Mark]:
        if not self.is_pouncing:
            return []
        warning = self.progress if self.state == DogState.POUNCE_WINDUP else 1.0
        return [Mark(POUNCE.name, *self.aim, self.rules.slam_radius, warning, live=False, z=self.z)]
