"""How a bot aims a see-saw, and has itself thrown through a bell."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.harbour.seesaw import seat_of
from game.core.command import AT_REST, Button, Command, Vec
from game.kinds.harbour.seesaw import SEESAW, SeesawView
from game.kinds.harbour.spyglass import SpyglassView
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState


class Hurtle(TaskAt, frozen=True, tag="hurtle"):
    """Aims the see-saw so that the top of its arc is at the bell `to`, and sits on it until that has rung."""

    to: str

    expects: ClassVar = {"at": SeesawView, "to": BellView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while bot.is_in_state(self.to, SwitchState.OFF) and (seesaw := bot.thing(self.at, SeesawView)):
            glass = pilot.frame.things.get(SEESAW.properties_in(pilot.level, seesaw.id).to)
            if not isinstance(glass, SpyglassView):
                return
            (x, y), seat = bot.place(self.to), seat_of(seesaw)
            miss = 2 * x - seat[0] - glass.sight[0], 2 * y - seat[1] - glass.sight[1]
            if pilot.me.riding == glass.id and math.hypot(*miss) > NEAR / 2:
                yield Command.of((miss[0] / (2 * NEAR), miss[1] / (2 * NEAR)))
            elif pilot.me.riding == glass.id:
                yield from pilot.tap(Button.INTERACT)
            elif not pilot.is_grounded:
                yield from pilot.find_feet()
            elif math.hypot(*miss) > 1.5 * NEAR and not glass.spotter:
                yield from bot.use(f"#{glass.id}")
            else:
                yield from bot.until(lambda: bool(pilot.me.riding), pilot.settle_at(seat))
                yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        seesaw = observer.thing(self.at, SeesawView)
        return seat_of(seesaw) if seesaw else observer.place(self.at)

    def is_done(self, observer: Observer) -> bool:
        return not observer.is_in_state(self.to, SwitchState.OFF)
