"""A foam sculpture is in the way until spray melts it."""

from game.core.command import TICK, Vec
from game.kinds.foam.sculpture import SCULPTURE, SculptureProperties, SculptureState, SculptureView
from game.sim.duck.duck import Duck
from game.sim.things.foam.thicket import TUFT_RADIUS
from game.sim.things.thing import Thing


class Sculpture(Thing[SculptureProperties, SculptureState]):
    kind = SCULPTURE

    state: SculptureState = SculptureState.WHOLE
    share_left: float = 1.0  # 1 is whole and 0 is gone

    def build(self) -> None:
        self.stand(max(TUFT_RADIUS, self.tub.tables.props[self.properties.look].radius))

    @property
    def is_solid(self) -> bool:
        return self.state == SculptureState.WHOLE

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self.is_solid and self.story.holds(self.properties.melts) else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.aim_priority(duck) and (
            not self.properties.from_height or duck.z >= self.z + self.properties.from_height
        ):
            self.share_left = max(0.0, self.share_left - TICK / self.properties.seconds)
            if not self.share_left:
                self.become(SculptureState.MELTED)
                self.story.run(self.properties.do)
        return False

    def view(self) -> SculptureView:
        return SculptureView(*self.common(), share_left=self.share_left, look=self.properties.look)
