"""A pipe carries a duck or an NPC to another place."""

from game.content.rules import folded
from game.core.command import Player
from game.core.events import Placed
from game.core.geometry import approached
from game.core.moves import MoveState
from game.kinds.story.npc import NpcState
from game.kinds.toys.pipe import PIPE, RADIUS, PipeProperties, PipeState
from game.sim.duck.duck import Duck
from game.sim.duck.machine import enter
from game.sim.duck.motion import place
from game.sim.things.story.npc import Npc
from game.sim.things.thing import Tag, Thing

_TRIP = 0.7  # s
_STEP_OUT = 100.0  # px south of the far pipe


class Pipe(Thing[PipeProperties, PipeState]):
    kind = PIPE
    tag = Tag.TELEPORT
    is_responsive = True

    state: PipeState = PipeState.IDLE
    duck: Player | None = None
    npc: int = 0

    def build(self) -> None:
        self.stand(RADIUS)

    def admits(self, speaker: str) -> bool:
        return self.state == PipeState.IDLE and self.properties.to > 0 and folded(self.properties.only) in ("", speaker)

    @property
    def is_busy(self) -> bool:
        return self.state == PipeState.BUSY

    def swallow(self, actor: Duck | Npc) -> None:
        self.become(PipeState.BUSY, _TRIP)
        if isinstance(actor, Duck):
            self.duck = actor.player
            enter(actor, MoveState.RIDING, self.tub)
        else:
            self.npc = actor.id
            actor.become(NpcState.HIDDEN)

    def tick(self) -> None:
        if self.is_busy and self.is_due:
            rider = self.world.duck(self.duck) if self.duck else self.world.things[self.npc]
            assert isinstance(rider, Duck | Npc)
            self.world.release(rider)

    def spit_out(self, actor: Duck | Npc) -> None:
        far = self.world.level.objects[self.properties.to]
        x, y = approached((far.x, far.y), (far.x, self.tub.height), _STEP_OUT * (far.kind == PIPE.name))
        self.duck, self.npc = None, 0
        self.become(PipeState.IDLE)
        if isinstance(actor, Duck):
            place(actor, self.tub, x, y, self.tub.floor_at(x, y))
            actor.safe_spot = actor.x, actor.y, actor.z
            self.tub.events.append(Placed(actor.player, "pipe"))
        else:
            actor.pop_up(x, y)
