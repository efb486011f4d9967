"""Talking is left to the player."""

from game.bots.bot import NEAR
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.core.moves import MoveState
from game.kinds.story.npc import NPC


class NpcTactics(Tactics):
    kind = NPC
    is_incidental = True
    begins_a_talk = True

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.duck.state is MoveState.TALKING and observer.gap_to(observer.place(name)) < 5 * NEAR
