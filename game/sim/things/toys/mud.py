"""A heap of Dozer's mud, in the way until it is washed off."""

from game.core.command import TICK, Vec
from game.kinds.toys.mud import MUD, RADIUS, MudProperties, MudState, MudView
from game.sim.duck.duck import Duck
from game.sim.things.thing import Thing


class Mud(Thing[MudProperties, MudState]):
    kind = MUD

    state: MudState = MudState.DIRTY
    share_left: float = 1.0  # 1 is whole and 0 is gone

    def build(self) -> None:
        self.stand(RADIUS)

    @property
    def is_solid(self) -> bool:
        return self.state == MudState.DIRTY

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self.is_solid else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.share_left = max(0.0, self.share_left - TICK / self.properties.seconds)
        if not self.share_left:
            self.become(MudState.CLEAN)
            self.story.run(self.properties.do)
        return True

    def view(self) -> MudView:
        return MudView(*self.common(), share_left=self.share_left)
