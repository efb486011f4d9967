"""How one bot holds a form down with its spray while the other picks it up."""

from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import Command
from game.core.geometry import apart
from game.kinds.harbour.form import FORM, FormState, FormView

_REPLANS_AFTER = 120.0  # px that the form has moved


class Pin(HelpTask, frozen=True, tag="pin"):
    """Follows the form, and keeps spraying it."""

    expects: ClassVar = {"at": FormView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._pin(bot))

    def _pin(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while form := _loose(bot, self.at):
            if apart(pilot.me, form) > pilot.tuning.spray.range * 0.85:
                yield from _chase(bot, self.at, form, pilot.tuning.spray.range * 0.7)
            else:
                is_screened = pilot.me.stream is not None and pilot.me.stream.hits != FORM.name
                yield pilot.spray_at(form, pilot.way_to((form.x, form.y)) if is_screened else (0.0, 0.0))

    def is_being_given(self, observer: Observer) -> bool:
        return observer.duck.stream is not None and observer.duck.stream.hits == FORM.name


class Grab(TaskAt, frozen=True, tag="grab"):
    """Swims after the form until it has picked it up."""

    expects: ClassVar = {"at": FormView}

    def play(self, bot: Bot) -> Play:
        while form := _loose(bot, self.at):
            yield from _chase(bot, self.at, form, NEAR)


def _loose(bot: Bot, name: str) -> FormView | None:
    return form if (form := bot.thing(name, FormView)) and form.state != FormState.DONE else None


def _chase(bot: Bot, name: str, form: FormView, within: float) -> Play:
    def has_gone() -> bool:
        return not (now := _loose(bot, name)) or apart(now, form) > _REPLANS_AFTER

    yield from bot.until(has_gone, bot.pilot.go((form.x, form.y), within))
    yield Command.of(bot.pilot.way_to((form.x, form.y)))
