from game.kinds.toys.hammock import HAMMOCK, HammockProperties, HammockState

from game.core.command import Player
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing


class Hammock(Thing[HammockProperties, HammockState]):
    kind = HAMMOCK
    tag = Tag.WORK

    state: HammockState = HammockState.EMPTY
    rider: Player | None = None

    def build(self) -> None:
        self.stand(50, 40)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.rider is None

    def work(self, duck: Duck) -> None:
        self.rider = duck.player
        self.world.mount(duck, self)
        self.become(HammockState.SWINGING)

    def unseat(self, duck: Duck) -> None:
        self.rider = None
        self.become(HammockState.EMPTY)

    def tick(self) -> None:
        if self.rider:
            carry(self.world.duck(self.rider), self.tub, self.x, self.y, self.z + 40, "towel")
