"""How bots get a bubble into a net."""

from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.blowing import blow_at
from game.bots.nav.bubble_flight import tuft_toward
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Command, Vec, ticks
from game.core.geometry import apart
from game.kinds.foam.net import NetView
from game.kinds.foam.wand import BubbleView
from game.kinds.switches.switch import SwitchState

_WATCHING = ticks(14)  # for which it follows a bubble with its eyes, at the most


class SendBubble(TaskAt, frozen=True, tag="net"):
    """Blows one bubble at a time from `post`, at the net or into a draught at `by`, until the net has one."""

    post: str
    by: str = ""

    expects: ClassVar = {"at": NetView}

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: bot.is_in_state(self.at, SwitchState.ON), self._send(bot))

    def _send(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while True:
            yield from pilot.go(post, NEAR)
            yield blow_at(pilot, bot.placed(self.by or self.at), pilot.stick_to_stop_at(post))
            yield from _watch(pilot)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


class Shunt(HelpTask, frozen=True, tag="shunt"):
    """Sprays the wheel, and lets it stop once a bubble has come to `by`."""

    by: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._shunt(bot))

    def _shunt(self, bot: Bot) -> Play:
        pilot, points = bot.pilot, bot.placed(self.by)
        while True:
            yield from bot.until(
                lambda: any(apart(it, points) < 2 * NEAR for it in pilot.every(BubbleView)), bot.spray(self.at)
            )
            yield from _watch(pilot)
            yield AT_REST


class Weed(HelpTask, frozen=True, tag="weed"):
    """Keeps the foam melted between `at` and `to`, from `post`."""

    to: str
    post: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._weed(bot))

    def _weed(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while True:
            yield from pilot.go(post, NEAR)
            tuft, stick = (
                tuft_toward(pilot, bot.placed(self.at), bot.place(self.to), NEAR),
                pilot.stick_to_stop_at(post),
            )
            yield pilot.spray_at(tuft, stick) if tuft else Command.of(stick)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


def _watch(pilot: Pilot) -> Play:
    for _ in range(_WATCHING):
        if not pilot.every(BubbleView):
            return
        yield AT_REST
