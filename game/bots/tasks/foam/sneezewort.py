"""How two bots cork a sneezewort: one has a bubble ready, and the other tickles."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.blowing import blow_at
from game.bots.nav.bubble_flight import tuft_toward
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.foam.thicket import Escort
from game.core.command import Command, Vec, ticks
from game.kinds.foam.sneezewort import UNCORKED, SneezewortState, SneezewortView

_ASTRAY = 280.0  # px from the post
_PATIENCE = ticks(6)
_BERTH = 24.0  # px either side of a bubble's way, kept free of foam


class Tickle(TaskAt, frozen=True, tag="tickle"):
    """Gets to `post` with the partner. With the wand it corks the sneezewort, and otherwise digs and tickles."""

    post: str

    expects: ClassVar = {"at": SneezewortView}
    begins_at_once = True

    def play(self, bot: Bot) -> Play:
        pilot, post, waited = bot.pilot, bot.place(self.post), 0

        def is_over() -> bool:
            return not any(bot.is_in_state(self.at, state) for state in (*UNCORKED, SneezewortState.CORKED))

        while not is_over() and (flower := bot.thing(self.at)):
            if any(math.dist((duck.x, duck.y), post) > _ASTRAY for duck in pilot.frame.ducks):
                yield from bot.until(is_over, Escort(self.post).play(bot))
            stick = pilot.stick_to_stop_at(post) if math.dist(pilot.place, post) > 1.5 * NEAR else (0.0, 0.0)
            if flower.state == SneezewortState.CORKED:
                yield Command.of(stick)
            elif pilot.me.tool:
                yield blow_at(pilot, flower, stick, swell=1.0 if flower.state == SneezewortState.GAPING else math.inf)
            else:
                # Foam in the partner's way may be behind a bank, so after a while it digs only for its own jet.
                waited = waited + 1 if flower.state == SneezewortState.DOZING else 0
                start, berth = (pilot.partner, _BERTH) if waited < _PATIENCE else (pilot.me, 0.0)
                tuft = tuft_toward(pilot, start, (flower.x, flower.y), berth)
                yield pilot.spray_at(tuft or flower, stick)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)
