"""How a bot holds its end of the towel."""

import math
from functools import partial
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.harbour.trampoline import LONGEST, TrampolineState, TrampolineView

_ARM = (130.0, 160.0, 190.0)  # px from the mark, of which it takes the first that has safe ground
_JUMPS_AHEAD = ticks(0.35)


class Bounce(TaskAt, frozen=True, tag="bounce"):
    """Keeps each mark between itself and the partner, and jumps for a heave."""

    expects: ClassVar = {"at": TrampolineView}
    begins_at_once = True
    springs_back = True  # or it would pass for done before the towel appears

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (towel := bot.thing(self.at, TrampolineView)) and towel.state != TrampolineState.DONE:
            post = _post(pilot, towel)
            if towel.is_last or not pilot.is_grounded:
                yield from pilot.find_feet()
            elif math.dist(pilot.place, post) > NEAR:
                yield from bot.until(partial(self._has_moved_on, bot, towel), pilot.go(post, NEAR * 0.8))
                yield Command.of(pilot.stick_to_stop_at(post))
            elif towel.wants_a_heave and 0 < towel.until - pilot.frame.tick <= _JUMPS_AHEAD:
                for _ in range(_JUMPS_AHEAD):
                    yield Command.of(hold=Button.JUMP)
                yield AT_REST
            else:
                yield Command.of(pilot.stick_to_stop_at(post))

    def _has_moved_on(self, bot: Bot, towel: TrampolineView) -> bool:
        return (now := bot.thing(self.at)) is None or now.since != towel.since


def _post(pilot: Pilot, towel: TrampolineView) -> Vec:
    """Returns a place opposite a partner who has settled by the mark. Otherwise the more northerly duck goes north."""
    me, partner = pilot.me, pilot.partner
    ways = [math.copysign(math.pi / 2, (me.y - partner.y) or me.player - 1.5)]
    if partner.state is MoveState.IDLE and NEAR < apart(partner, towel) < LONGEST - _ARM[-1] - NEAR:
        ways.insert(0, bearing(partner, towel))
    spots = [along(towel, way, arm) for way in ways for arm in _ARM]
    return next(
        (spot for spot in spots if (ground := pilot.grid[cell_at(*spot)]) is not WALL and not ground.hot), spots[-1]
    )
