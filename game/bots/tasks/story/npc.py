"""Talking is left to the player."""

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.core.command import AT_REST
from game.core.moves import MoveState
from game.kinds.story.npc import NPC


class NpcTactics(Tactics):
    kind = NPC
    is_incidental = True
    begins_a_talk = True

    def use(self, bot: Bot, name: str) -> Play:
        """Hears out any talk in passing first, as talking would cut it short."""
        yield from bot.approach(name)
        while (talk := bot.pilot.frame.talk) and not talk.choices:
            yield AT_REST
        yield from super().use(bot, name)

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.duck.state is MoveState.TALKING and observer.gap_to(observer.place(name)) < 5 * NEAR
