"""How a bot tiptoes past the sleeping Dozer."""

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.tactics import tactics_for
from game.bots.tasks.flock.work_place import Send
from game.bots.tasks.ongoing import LastingTask
from game.bots.tasks.switches.button import is_pounding_near
from game.bots.tasks.travel import Travel
from game.core.command import AT_REST, Button, Command
from game.core.geometry import apart
from game.kinds.dog import attacks
from game.kinds.dog.runaway import RunawayView

_TIPTOE = 0.9  # of the tilt at which a duck breaks into a run
_CALM = 0.25  # of the noise that wakes him: below it, he sleeps through a quack
_IN_TIME = 0.45  # share of a snore in which a pound may begin, to end within it
_BERTH = 60.0  # px that it likes between itself and a mark


class Sneak(Travel, frozen=True, tag="sneak"):
    """Gets there at a walk, and lies low whenever Dozer sniffs. It collects a find that is there."""

    stay: bool = False  # until the partner has finished the leg

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        if self.stay:
            going = bot.meanwhile(bot.hold(self.at))
        elif (tactics := tactics_for(bot.placed(self.at).kind)).unfound_in:
            going = tactics.collect(self.at).play(bot)
        else:
            going = pilot.go(bot.place(self.at), NEAR)
        for command in going:
            yield hushed(pilot, command)

    @property
    def is_help(self) -> bool:
        return self.stay


class Whisper(Send, frozen=True, tag="whisper"):
    """Sends ducklings there on tiptoe, and quacks only when that will not wake him."""

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        for command in super().play(bot):
            marks = {mark.attack: mark.warning for mark in pilot.frame.marks}
            is_safe = marks.get(attacks.HUSH.name, 0) < _CALM or marks.get(attacks.SNORE.name, 1) < _IN_TIME
            yield hushed(pilot, command if is_safe or not command.holds(Button.QUACK) else AT_REST)


class Thump(LastingTask, frozen=True, tag="thump"):
    """Tiptoes there, and pounds each time that a great snore begins."""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._thump(bot), self.until)

    def _thump(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            for command in pilot.settle_at(bot.place(self.at), 40):
                yield hushed(pilot, command)
            if any(mark.attack == attacks.SNORE.name and mark.warning < _IN_TIME for mark in pilot.frame.marks):
                yield from pilot.pound()
                yield from pilot.rest(0.5)
            yield AT_REST

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, self.find_post(observer), 2 * NEAR)


def hushed(pilot: Pilot, command: Command) -> Command:
    """Returns the Command made quiet, if Dozer could hear it."""
    me, marks = pilot.me, [mark for mark in pilot.frame.marks if apart(mark, pilot.me) < mark.radius + _BERTH]
    if not marks or pilot.every(RunawayView) or (me.ground == "towel" and len(marks) == 1 and me.floor == me.z):
        return command
    scale = min(1.0, _TIPTOE * pilot.tuning.paddle.run_tilt / (command.tilt or 1))
    lies_low = any(mark.attack == attacks.SNIFF.name and mark.warning > 0.6 for mark in marks)
    buttons = Button.CROUCH if lies_low else command.buttons
    return Command.of((command.move[0] * scale, command.move[1] * scale), (command.aim_x, command.aim_y), buttons)
