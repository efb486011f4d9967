"""Cargo is something that a duck picks up and carries, with its limited move set."""

import math

from game.core.command import TICK, Player, Vec
from game.core.geometry import approached
from game.kinds.toys.cargo import CARGO, RADIUS, CargoProperties, CargoState
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing

_SKID_SPEED, _SKID_SPIN = 620.0, 14.0  # px/s and radians/s


class Cargo(Thing[CargoProperties, CargoState]):
    kind = CARGO
    stays_where_left = True
    tag = Tag.PICK_UP
    is_buoyant = True

    state: CargoState = CargoState.RESTING
    carrier: Player | None = None
    was_lifted: bool = False
    skids_to: Vec | None = None

    def build(self) -> None:
        self.radius = RADIUS

    def lift(self, duck: Duck) -> None:
        self.carrier, duck.burdened, self.skids_to = duck.player, True, None
        self.become(CargoState.CARRIED)
        if not self.was_lifted:
            self.was_lifted = True
            self.story.run(self.properties.do)

    def put_down(self, duck: Duck) -> None:
        self.carrier, duck.burdened = None, False
        self.x, self.y, self.z = duck.safe_spot
        self.become(CargoState.RESTING)

    def slip_from(self, duck: Duck) -> None:
        """Shoot out of the duck's grip, and skid back to its place on the map."""
        self.world.release(duck)
        self.skids_to = self.placed.x, self.placed.y

    def settle(self) -> None:
        if self.state == CargoState.RESTING:
            super().settle()

    def tick(self) -> None:
        if self.carrier:
            duck = self.world.duck(self.carrier)
            self.x, self.y, self.z, self.angle = duck.x, duck.y, duck.z + self.tuning.duck.height, duck.facing
        elif self.skids_to:
            self.x, self.y = approached((self.x, self.y), self.skids_to, _SKID_SPEED * TICK)
            self.angle += _SKID_SPIN * TICK
            self.skids_to = self.skids_to if math.dist((self.x, self.y), self.skids_to) > 1 else None
            self.settle()

    @property
    def is_busy(self) -> bool:
        return self.carrier is not None or self.skids_to is not None

    def reset(self) -> None:
        if self.state == CargoState.RESTING:
            self.x, self.y, self.skids_to = self.placed.x, self.placed.y, None
            self.z = self.tub.floor_at(self.x, self.y)
