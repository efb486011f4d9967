"""A spyglass holds one duck, whose stick moves the place that a see-saw throws to."""

import math

from game.core.command import TICK, Button, Player, Vec, ticks
from game.core.frame import Subject
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.harbour.spyglass import SPYGLASS, SPYGLASS_RADIUS, SpyglassProperties, SpyglassState, SpyglassView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing

_LEARNT_AFTER = ticks(1.5)


class Spyglass(Thing[SpyglassProperties, SpyglassState]):
    kind = SPYGLASS
    tag = Tag.WORK
    verb = phrase("Aim")

    state: SpyglassState = SpyglassState.IDLE
    spotter: Player | None = None
    offset: Vec = (0.0, 0.0)  # of the cross-hair, from its resting place
    briefing: int = 0  # ticks of aiming until the spotter's prompt leaves

    def build(self) -> None:
        self.stand(SPYGLASS_RADIUS)

    @property
    def sight(self) -> Vec:
        middle = self.world.level.objects[self.properties.sees]
        x, y = middle.x + self.offset[0], middle.y + self.offset[1]
        return clamp(x, 0, self.tub.width), clamp(y, 0, self.tub.height)

    @property
    def is_busy(self) -> bool:
        return self.spotter is not None

    def can_be_worked(self, duck: Duck) -> bool:
        return self.spotter is None

    def work(self, duck: Duck) -> None:
        self.world.mount(duck, self)
        self.spotter, self.briefing = duck.player, _LEARNT_AFTER
        duck.prompts.enter("spy")
        self.become(SpyglassState.MANNED)

    def unseat(self, duck: Duck) -> None:
        if self.briefing:
            duck.prompts.leave("spy")
        self.spotter, self.briefing = None, 0
        self.become(SpyglassState.IDLE)

    def tick(self) -> None:
        if not self.spotter:
            return
        duck, reach, stride = self.world.duck(self.spotter), self.properties.reach, self.properties.speed * TICK
        across, down = (
            clamp(at + way * stride, -reach, reach) for at, way in zip(self.offset, duck.command.move, strict=True)
        )
        self.offset = across, down
        x, y = self.sight
        self.angle = duck.facing = math.atan2(y - self.y, x - self.x)
        floor = self.tub.floor_at(duck.x, duck.y)
        carry(duck, self.tub, duck.x, duck.y, floor, deck="spyglass" * (floor > self.tub.water))
        self.world.hud.verbs[duck.player] = phrase("Let go")
        self.world.hud.keep_in_view(duck.player, Subject(x, y, self.tub.floor_at(x, y)))
        if self.briefing and duck.command.is_moving:
            self.briefing -= 1
            if not self.briefing:
                duck.prompts.leave("spy")
        if self.tub.tick > self.since and (duck.pressed(Button.INTERACT) or duck.pressed(Button.JUMP)):
            self.world.dismount(duck)

    def view(self) -> SpyglassView:
        return SpyglassView(*self.common(), sight=self.sight, spotter=self.spotter)
