"""A dish takes the cargo that a duck carries to it."""

from game.core.geometry import apart
from game.kinds.toys.cargo import CargoState
from game.kinds.toys.dish import DISH, DISH_REACH, DishProperties, DishState
from game.sim.things.thing import Thing
from game.sim.things.toys.cargo import Cargo


class Dish(Thing[DishProperties, DishState]):
    kind = DISH

    state: DishState = DishState.EMPTY

    def build(self) -> None:
        self.radius = 90.0

    def tick(self) -> None:
        for duck in self.world.ducks:
            cargo = self.world.things.get(duck.using or 0)
            if self.state == DishState.EMPTY and isinstance(cargo, Cargo) and apart(self, duck) < DISH_REACH:
                self.world.release(duck)
                cargo.x, cargo.y, cargo.z, cargo.angle = self.x, self.y, self.z + 16, 0.0
                cargo.become(CargoState.PLACED)
                self.become(DishState.FULL)
                self.story.run(self.properties.do)
