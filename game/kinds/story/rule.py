from enum import auto

from game.content.properties import DialogueFile, Properties, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class TriggerProperties(Properties, frozen=True, kw_only=True):
    do: Effects = Effects()  # the effects that it runs
    dialogue: DialogueFile = ""  # the conversation that it starts


class RuleProperties(TriggerProperties, frozen=True, kw_only=True):
    """Runs its effects and its conversation when its `when` has held for `delay`. The conversation holds nobody
    still.
    """

    delay: Seconds = 0.0  # seconds for which `when` must hold without a break. Scenes do not count
    once: bool = True  # if not, it runs again each time that `when` comes to hold

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", repeats=not self.once)


class RuleState(State):
    STILL = auto()
    WAITING = auto()
    DONE = auto()


RULE = Kind("rule", RuleState, properties=RuleProperties)
