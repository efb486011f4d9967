"""How a bot tiptoes past the sleeping Dozer."""

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.tasks.travel import Travel
from game.core.command import Button, Command
from game.core.geometry import apart
from game.kinds.dog import attacks
from game.kinds.story.duckling import DUCKLING, DucklingState

_TIPTOE = 0.9  # of the tilt at which a duck breaks into a run
_BERTH = 60.0  # px that it likes between itself and a mark


class Sneak(Travel, frozen=True, tag="sneak"):
    """Gets there at a walk, and lies low whenever Dozer sniffs."""

    stay: bool = False  # until the partner has finished the leg

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        if self.stay:
            going = bot.meanwhile(bot.hold(self.at))
        elif bot.placed(self.at).kind == DUCKLING.name:
            going = bot.until(lambda: not bot.is_in_state(self.at, DucklingState.LOST), bot.hold(self.at))
        else:
            going = pilot.go(bot.place(self.at), NEAR)
        for command in going:
            yield hushed(pilot, command)

    @property
    def is_help(self) -> bool:
        return self.stay


def hushed(pilot: Pilot, command: Command) -> Command:
    """Returns the Command made quiet, if Dozer could hear it."""
    me, marks = pilot.me, [mark for mark in pilot.frame.marks if apart(mark, pilot.me) < mark.radius + _BERTH]
    if not marks or (me.ground == "towel" and len(marks) == 1 and me.floor == me.z):
        return command
    scale = min(1.0, _TIPTOE * pilot.tuning.paddle.run_tilt / (command.tilt or 1))
    lies_low = any(mark.attack == attacks.SNIFF.name and mark.warning > 0.6 for mark in marks)
    buttons = Button.CROUCH if lies_low else command.buttons
    return Command.of((command.move[0] * scale, command.move[1] * scale), hold=buttons)
