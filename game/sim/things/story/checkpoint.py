"""A checkpoint turns on once both ducks have passed it, and is then where the pair goes back to."""

from msgspec import field

from game.core.command import Player
from game.core.geometry import apart
from game.kinds.story.checkpoint import CHECKPOINT, CheckpointProperties, CheckpointState
from game.sim.things.thing import AnyThing, Thing

_OUT_OF_REACH = 220.0  # px up: cargo left on such a top would take a launch to get back


class Checkpoint(Thing[CheckpointProperties, CheckpointState]):
    kind = CHECKPOINT
    is_buoyant = True

    state: CheckpointState = CheckpointState.OFF
    visitors: list[Player] = field(default_factory=list)

    def build(self) -> None:
        self.radius = self.properties.radius

    def tick(self) -> None:
        for duck in self.world.ducks:
            if duck.player not in self.visitors and apart(self, duck) <= self.radius:
                in_sight = self.tub.clear_share((self.x, self.y), (duck.x, duck.y), max(self.z, duck.z) + 100) == 1
                self.visitors += [duck.player] * in_sight
        cargo = self.world.things.get(self.properties.brings)
        is_brought = not (cargo and cargo.present) or self._has_near(cargo)
        if len(self.visitors) == 2 and is_brought and self.state == CheckpointState.OFF:
            self.become(CheckpointState.ON)
            self.world.progress.checkpoint = self.id
            self.story.run(self.properties.do)

    def _has_near(self, cargo: AnyThing) -> bool:
        return apart(self, cargo) <= self.radius and cargo.z - self.z < _OUT_OF_REACH
