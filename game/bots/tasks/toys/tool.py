"""How a bot gets hold of a tool."""

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button
from game.core.verbs import KnownVerb
from game.kinds.toys.tool import ToolState


class Wield(TaskAt, frozen=True, tag="wield"):
    """Takes the tool from where it lies, or from the partner."""

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (tool := bot.thing(self.at)) and pilot.me.tool != tool.id:
            if tool.state == ToolState.RESTING:
                yield from bot.use(self.at)
            elif pilot.me.verb == KnownVerb.SWAP_TOOLS:
                yield from pilot.tap(Button.INTERACT)
            else:
                yield from bot.until(lambda: pilot.me.verb == KnownVerb.SWAP_TOOLS, pilot.go((tool.x, tool.y), NEAR))
                yield AT_REST

    def load(self, bot: Bot) -> str:
        return self.at
