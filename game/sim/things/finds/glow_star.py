"""A glow star hangs in the air until a duck touches it."""

from game.core.geometry import apart
from game.kinds.finds.glow_star import GLOW_STAR, TOUCH_REACH, GlowStarProperties, GlowStarState, GlowStarView
from game.sim.things.thing import AnyThing, Thing

_TALL = 70.0  # px from its underside to its top


def is_touched(thing: AnyThing, height: float) -> bool:
    low, ducks = thing.z + height, thing.world.ducks
    return any(
        apart(thing, duck) < TOUCH_REACH and low - thing.tuning.duck.height <= duck.z <= low + _TALL for duck in ducks
    )


class GlowStar(Thing[GlowStarProperties, GlowStarState]):
    kind = GLOW_STAR
    is_buoyant = True

    state: GlowStarState = GlowStarState.WAITING

    def build(self) -> None:
        self.radius = 30.0

    def tick(self) -> None:
        if self.state == GlowStarState.WAITING and is_touched(self, self.properties.above):
            self.become(GlowStarState.TAKEN)
            self.story.run(self.properties.do)

    def view(self) -> GlowStarView:
        return GlowStarView(*self.common(), above=self.properties.above)
