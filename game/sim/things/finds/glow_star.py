"""A glow star hangs in the air until a duck touches it."""

from game.core.geometry import apart
from game.core.projection import drawn_apart
from game.kinds.finds.glow_star import GLOW_STAR, TOUCH_REACH, GlowStarProperties, GlowStarState, GlowStarView
from game.sim.things.thing import AnyThing, Thing

_TALL = 70.0  # px from its underside to its top


def is_touched(thing: AnyThing, height: float) -> bool:
    """Say whether a duck is about as high as the thing, and either at its place or touching its picture."""
    low = thing.z + height
    for duck in thing.world.ducks:
        extra = thing.world.things[duck.riding].rider_reach if duck.riding else 0.0
        is_level = low - thing.tuning.duck.height - extra <= duck.z <= low + _TALL + extra
        if is_level and min(apart(duck, thing), drawn_apart(duck, thing, low - duck.z)) < TOUCH_REACH + extra:
            return True
    return False


class GlowStar(Thing[GlowStarProperties, GlowStarState]):
    kind = GLOW_STAR
    is_buoyant = True

    state: GlowStarState = GlowStarState.WAITING

    def build(self) -> None:
        self.radius = 30.0

    @property
    def stars_held(self) -> int:
        return 1

    @property
    def stars_taken(self) -> int:
        return int(self.state == GlowStarState.TAKEN)

    def tick(self) -> None:
        if self.state == GlowStarState.WAITING and is_touched(self, self.properties.above):
            self.become(GlowStarState.TAKEN)
            self.story.run(self.properties.do)

    def view(self) -> GlowStarView:
        return GlowStarView(*self.common(), above=self.properties.above)
