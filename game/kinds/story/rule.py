from enum import auto

from game.content.properties import DialogueFile, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class RuleProperties(Properties, frozen=True, kw_only=True):
    """Runs its effects and its conversation once, as soon as its `when` holds. The conversation holds nobody still."""

    do: Effects = Effects()  # the effects that it runs
    dialogue: DialogueFile = ""  # the conversation that it starts

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", repeats=False)


class RuleState(State):
    STILL = auto()
    WAITING = auto()
    DONE = auto()


RULE = Kind("rule", RuleState, properties=RuleProperties)
