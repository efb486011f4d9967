"""A rule makes the story react to its own variables, with no duck's doing."""

from game.kinds.story.rule import RULE, RuleProperties, RuleState
from game.sim.things.thing import Thing


class Rule(Thing[RuleProperties, RuleState]):
    """Runs its effects, once, as soon as its `when` holds. Its conversation plays in passing."""

    kind = RULE

    state: RuleState = RuleState.STILL

    @property
    def is_busy(self) -> bool:
        return self.state != RuleState.DONE

    def tick(self) -> None:
        if self.state == RuleState.STILL:
            self.state = RuleState.WAITING if self.properties.dialogue else RuleState.DONE
            self.story.run(self.properties.do)
        if self.state == RuleState.WAITING and not self.world.conversation:
            self.state = RuleState.DONE
            self.world.converse(self.properties.dialogue, self.world.nearest_duck(self), holding=False)
