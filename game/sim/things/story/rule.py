"""A rule makes the story react to its own variables, with no duck's doing."""

from game.core.command import ticks
from game.kinds.story.rule import RULE, RuleProperties, RuleState
from game.sim.story.passing_talk import pass_over
from game.sim.things.thing import Thing


class Rule(Thing[RuleProperties, RuleState]):
    """Runs its effects once its `when` has held for long enough. Its conversation plays in passing."""

    kind = RULE
    plays_in_scenes = True

    state: RuleState = RuleState.STILL
    waited: int = 0  # ticks for which other talk has held up its conversation
    held: int = 0  # ticks for which its `when` has held

    def vanish(self) -> None:
        self.held = 0
        if not self.properties.once:
            self.state, self.waited = RuleState.STILL, 0

    @property
    def is_busy(self) -> bool:
        return self.state != RuleState.DONE

    def tick(self) -> None:
        dialogue, world = self.properties.dialogue, self.world
        if self.held < ticks(self.properties.delay):
            self.held += not world.stage
        elif self.state == RuleState.STILL:
            self.state = RuleState.WAITING if dialogue else RuleState.DONE
            self.story.run(self.properties.do)
        if self.state != RuleState.WAITING:
            return
        if world.may_converse(dialogue, holding=False):
            self.state = RuleState.DONE
            world.converse(dialogue, world.nearest_duck(self), holding=False)
        elif not world.stage:
            self.waited += 1
            if self.waited > ticks(self.tuning.talk.stale_after) and pass_over(dialogue, world):
                self.state = RuleState.DONE
