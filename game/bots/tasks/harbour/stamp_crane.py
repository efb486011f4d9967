"""How one bot steers a stamp while the other brings it down."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.crane import pallet_of
from game.core.command import AT_REST, Button, Command, Vec
from game.core.geometry import apart
from game.kinds.harbour.crane import PALLET
from game.kinds.harbour.form import FormState, FormView
from game.kinds.harbour.stamp_crane import STAMP_CRANE, StampCraneView


class Aim(HelpTask, frozen=True, tag="aim"):
    """Takes the stamp crane's seat, and holds the partner over the ink and over the form `to` by turns."""

    to: str

    expects: ClassVar = {"at": StampCraneView, "to": FormView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from bot.meanwhile(self._aim(bot))
        while pilot.me.riding:
            yield from pilot.tap(Button.INTERACT) if pilot.me.verb else pilot.rest(0.1)

    def _aim(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (stamp := pallet_of(bot, self.at)) and (goal := _next_blow(bot, self.at, self.to)):
            partner = pilot.partner
            stick = (goal[0] - stamp.x) / NEAR, (goal[1] - stamp.y) / NEAR
            if not pilot.me.riding:
                yield from bot.use(self.at)
            elif partner.ground == PALLET.name and partner.z - partner.floor < 10 and math.hypot(*stick) > 0.3:
                yield Command.of(stick)
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at


class Stamp(TaskAt, frozen=True, tag="stamp"):
    """Rides the stamp, and pounds whenever it is over the ink or the form `to`, whichever it needs."""

    to: str

    expects: ClassVar = {"at": StampCraneView, "to": FormView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (stamp := pallet_of(bot, self.at)) and (goal := _next_blow(bot, self.at, self.to)):
            middle = stamp.x, stamp.y
            is_waiting = goal == _ink_pad(bot, self.at) or bot.is_in_state(self.to, FormState.RESTING)
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif pilot.me.ground != PALLET.name:
                yield from bot.until(lambda: pilot.me.ground == PALLET.name, pilot.go(middle, NEAR))
                yield Command.of(pilot.way_to(middle))
            elif apart(pilot.me, stamp) > NEAR * 0.7:
                yield Command.of(pilot.stick_to_stop_at(middle))
            elif math.dist(middle, goal) < NEAR * 0.8 and is_waiting:
                yield from pilot.pound()
                yield from pilot.rest(0.4)
            else:
                yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        stamp = pallet_of(observer, self.at)
        return (stamp.x, stamp.y) if stamp else None


def _ink_pad(bot: Bot, crane: str) -> Vec | None:
    level = bot.pilot.level
    pad = level.objects.get(STAMP_CRANE.properties_in(level, bot.placed(crane).id).ink)
    return (pad.x, pad.y) if pad else None


def _next_blow(bot: Bot, crane: str, form: str) -> Vec | None:
    """Returns where the stamp should come down next, or None once the form is done."""
    stamp, paper = bot.thing(crane, StampCraneView), bot.thing(form, FormView)
    if not stamp or not paper or paper.state == FormState.DONE:
        return None
    return paper.bound_for if stamp.is_inked else _ink_pad(bot, crane)
