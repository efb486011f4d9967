"""How one bot makes a blowhole burp, and how the other rides the burp."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command
from game.core.geometry import apart
from game.kinds.water.blowhole import BlowholeState, BlowholeView
from game.kinds.water.plug import PlugView

_WELL_ON = 0.7  # of the blowhole's radius
_FILL, _DRAIN = Command.of((0, -1)), Command.of((0, 1))


class Burp(HelpTask, frozen=True, tag="burp"):
    """Holds the plug, gives the blowhole `by` a full gulp, and lets it burp once the partner is on it."""

    by: str

    expects: ClassVar = {"at": PlugView, "by": BlowholeView}

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._burp(bot))
        yield from bot.pilot.quack_to_let_go()

    def _burp(self, bot: Bot) -> Play:
        pilot, is_refilling = bot.pilot, False
        while (hole := bot.thing(self.by, BlowholeView)) and (plug := bot.thing(self.at, PlugView)):
            if pilot.me.riding != plug.id:
                yield from bot.use(self.at)
            elif hole.state == BlowholeState.FULL:
                is_on = pilot.partner.z <= hole.z + 1 and apart(pilot.partner, hole) < hole.radius * _WELL_ON
                yield _FILL if is_on else AT_REST
            else:
                is_refilling = plug.level < 1 and (is_refilling or plug.level <= 0)
                yield _FILL if is_refilling or hole.state == BlowholeState.BURPING else _DRAIN

    @property
    def seat(self) -> str:
        return self.at


class Spout(TaskAt, frozen=True, tag="spout"):
    """Keeps on the blowhole until it burps, and flies as far as `to`."""

    to: str

    expects: ClassVar = {"at": BlowholeView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while not self.is_done(bot) and (hole := bot.thing(self.at)):
            if not pilot.is_grounded:
                yield from pilot.fly_to(bot.place(self.to))
            elif pilot.me.riding:
                yield from pilot.tap(Button.QUACK)
            elif apart(pilot.me, hole) > 4 * NEAR:
                yield from pilot.go((hole.x, hole.y), 3 * NEAR)
            else:
                yield Command.of(pilot.stick_to_stop_at((hole.x, hole.y)))

    def is_done(self, observer: Bot) -> bool:
        home, (x, y), me = observer.placed(self.at), observer.place(self.to), observer.pilot.me
        past = ((me.x - x) * (x - home.x) + (me.y - y) * (y - home.y)) / math.dist((x, y), (home.x, home.y))
        return observer.pilot.is_grounded and past > -NEAR

    def is_in_place(self, observer: Observer) -> bool:
        return (hole := observer.thing(self.at)) is not None and apart(observer.duck, hole) < hole.radius + NEAR

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)
