"""A landing is where a boat moors, and where its crew gets on and off."""

from game.kinds.boating.landing import LANDING, LandingProperties, LandingState
from game.sim.things.thing import Thing


class Landing(Thing[LandingProperties, LandingState]):
    """A boat's stop. Reaching it counts as a checkpoint."""

    kind = LANDING

    state: LandingState = LandingState.STILL

    def reach(self) -> None:
        if self.state == LandingState.STILL:
            self.state = LandingState.REACHED
            self.story.run(self.properties.do)

    def leave(self) -> None:
        self.reach()
        if self.state == LandingState.REACHED:
            self.state = LandingState.LEFT
            self.story.run(self.properties.onward)
