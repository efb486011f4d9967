"""Cargo is something that a duck picks up and carries, with its limited move set."""

from game.core.command import Player
from game.kinds.toys.cargo import CARGO, RADIUS, CargoProperties, CargoState
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing


class Cargo(Thing[CargoProperties, CargoState]):
    kind = CARGO
    tag = Tag.PICK_UP
    is_buoyant = True

    state: CargoState = CargoState.RESTING
    carrier: Player | None = None
    was_lifted: bool = False

    def build(self) -> None:
        self.radius = RADIUS

    def lift(self, duck: Duck) -> None:
        self.carrier, duck.burdened = duck.player, True
        self.become(CargoState.CARRIED)
        if not self.was_lifted:
            self.was_lifted = True
            self.story.run(self.properties.do)

    def put_down(self, duck: Duck) -> None:
        self.carrier, duck.burdened = None, False
        self.x, self.y, self.z = duck.safe_spot
        self.become(CargoState.RESTING)

    def settle(self) -> None:
        if self.state == CargoState.RESTING:
            super().settle()

    def tick(self) -> None:
        if self.carrier:
            duck = self.world.duck(self.carrier)
            self.x, self.y, self.z, self.angle = duck.x, duck.y, duck.z + self.tuning.duck.height, duck.facing

    @property
    def is_busy(self) -> bool:
        return self.carrier is not None

    def reset(self) -> None:
        if self.state == CargoState.RESTING:
            self.x, self.y = self.placed.x, self.placed.y
            self.z = self.tub.floor_at(self.x, self.y)
