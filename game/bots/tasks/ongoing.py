"""Tasks that go on until conditions hold, or until the other duck has finished the leg."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import Task, TaskAt
from game.core.command import AT_REST


class LastingTask(TaskAt, frozen=True):
    """It is help, unless `until` gives it an end of its own."""

    until: str = ""

    @property
    def is_help(self) -> bool:
        return not self.until

    def is_done(self, observer: Observer) -> bool:
        return not self.is_help and observer.watching(self.until)()


class Hold(LastingTask, frozen=True, tag="hold"):
    """Stays on it."""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(bot.hold(self.at), self.until)


class Spray(LastingTask, frozen=True, tag="spray"):
    """Keeps spraying it."""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(bot.spray(self.at), self.until)


class Wait(Task, frozen=True, tag="wait"):
    """Rests until the conditions hold."""

    until: str

    def play(self, bot: Bot) -> Play:
        is_over = bot.watching(self.until)
        while not is_over():
            yield AT_REST

    def is_incidental(self, bot: Bot) -> bool:
        return True

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()
