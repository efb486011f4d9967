"""A goal finishes the level once its `needs` hold and both ducks are inside it."""

from game.kinds.story.goal import GOAL, GoalProperties, GoalState, GoalView
from game.sim.things.thing import Thing


class Goal(Thing[GoalProperties, GoalState]):
    kind = GOAL

    state: GoalState = GoalState.OFF
    share_inside: float = 0.0  # of the two ducks

    def tick(self) -> None:
        if (state := GoalState.ON if self.story.holds(self.properties.needs) else GoalState.OFF) != self.state:
            self.become(state)
        self.share_inside = sum(self.placed.covers(duck) for duck in self.world.ducks) / 2
        if self.state == GoalState.ON and self.share_inside == 1:
            self.world.finish()

    def view(self) -> GoalView:
        return GoalView(*self.common(), share_inside=self.share_inside)
