"""How bots fill the hoop, and fly its great bubble."""

from typing import Annotated

from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.bubble_flight import Flight
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command
from game.kinds.foam.hoop import GreatBubbleView, HoopState


class Balloon(TaskAt, frozen=True, tag="balloon"):
    """Fills the hoop, with the wand or at the wheel `pump`, and then steers by way of `via` to its landing."""

    pump: str
    via: Annotated[tuple[str, ...], Meta(min_length=1)]

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while not pilot.me.riding and (hoop := bot.thing(self.at)):
            if hoop.state in (HoopState.FULL, HoopState.FLYING):
                yield from bot.until(lambda: bool(pilot.me.riding), pilot.go((hoop.x, hoop.y), 2 * NEAR))
                yield Command.of(pilot.stick_to_stop_at((hoop.x, hoop.y)))
            elif pilot.me.tool:
                yield from pilot.go((hoop.x, hoop.y), hoop.radius + 2 * NEAR)
                yield pilot.spray_at(hoop)
            else:
                yield from bot.until(lambda: bot.is_in_state(self.at, HoopState.FULL), bot.spray(self.pump))
        flight = Flight(pilot, [bot.place(name) for name in self.via])
        while pilot.me.riding:
            bubble = next(iter(pilot.every(GreatBubbleView)), None)
            yield (
                flight.command(bubble, 0.66 * bubble.radius, Button.SPRAY * bool(pilot.me.tool)) if bubble else AT_REST
            )

    @property
    def onward(self) -> tuple[str, ...]:
        return self.via

    def is_done(self, observer: Observer) -> bool:
        return False  # the story ends its leg
