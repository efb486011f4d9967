"""How a bot quacks in chorus."""

from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import Tactics
from game.bots.task import TaskAt
from game.core.command import Button, Command
from game.core.frame import ThingView
from game.kinds.story.chorus import CHORUS, ChorusState, ChorusView


class Sing(TaskAt, frozen=True, tag="chorus"):
    """Quacks near it, until it has heard both ducks."""

    expects: ClassVar = {"at": ChorusView}

    def play(self, bot: Bot) -> Play:
        reach = CHORUS.properties_in(bot.pilot.level, bot.placed(self.at).id).radius
        while bot.is_in_state(self.at, ChorusState.LISTENING):
            yield from bot.pilot.go(bot.place(self.at), reach / 2)
            yield from bot.pilot.rest(0.6)
            yield from bot.pilot.tap(Button.QUACK)

    def is_incidental(self, bot: Bot) -> bool:
        return True


class ChorusTactics(Tactics):
    kind = CHORUS

    def urgent_command(self, pilot: Pilot, thing: ThingView) -> Command | None:
        """The partner joins in as soon as the player has quacked."""
        if not isinstance(thing, ChorusView) or thing.state != ChorusState.LISTENING:
            return None
        is_called_for = thing.voices[pilot.player.partner - 1] and pilot.frame.tick % 20 == 0
        return Command.of(hold=Button.QUACK) if is_called_for else None
