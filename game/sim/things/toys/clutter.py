"""Clutter stands in the way until Dozer smashes it."""

from game.core.geometry import Located, bearing
from game.kinds.toys.clutter import CLUTTER, SMALLEST, ClutterProperties, ClutterState
from game.sim.things.thing import Thing


class Clutter(Thing[ClutterProperties, ClutterState]):
    kind = CLUTTER

    state: ClutterState = ClutterState.WHOLE

    def build(self) -> None:
        self.stand(max(SMALLEST, self.tub.tables.props[self.properties.look].radius))

    @property
    def is_solid(self) -> bool:
        return self.state != ClutterState.SMASHED

    def smash(self, by: Located) -> None:
        self.angle = bearing(by, self)
        self.become(ClutterState.SMASHED)
        self.story.run(self.properties.do)

    def reset(self) -> None:
        if self.state == ClutterState.SHAKING or (self.properties.mends and not self.is_solid):
            self.angle = self.placed.angle
            self.become(ClutterState.WHOLE)
