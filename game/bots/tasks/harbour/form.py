"""How two bots bat forms home by turns."""

import math
from itertools import islice
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import Command, Vec, ticks
from game.core.geometry import apart, bearing, turn_between
from game.kinds.harbour.form import FORM, FormState, FormView

_BEHIND = 130.0  # px
_IN_LINE = 0.4  # radians
_REPLANS_AFTER = ticks(0.4)


class Rally(TaskAt, frozen=True, tag="rally"):
    """Gets behind the form, or whichever of it and `via` is in play, and squirts it home whenever it may."""

    via: tuple[str, ...] = ()

    expects: ClassVar = {"at": FormView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while form := self._in_play(bot):
            tray = pilot.level.objects[FORM.properties_in(pilot.level, form.id).to]
            x, y = form.bound_for
            way = math.atan2(tray.y - y, tray.x - x)
            stand = x - math.cos(way) * _BEHIND, y - math.sin(way) * _BEHIND
            is_in_line = abs(turn_between(bearing(pilot.me, form), bearing(form, tray))) < _IN_LINE
            is_mine = form.turn is not pilot.player.partner
            if is_mine and is_in_line and apart(pilot.me, form) < pilot.tuning.spray.range * 0.8:
                yield pilot.spray_at(form, pilot.way_to((form.x, form.y)) if _is_screened(pilot) else (0.0, 0.0))
                continue
            yield from islice(pilot.go(stand, NEAR), _REPLANS_AFTER)
            yield Command.of(pilot.stick_to_stop_at(stand))

    def _in_play(self, bot: Bot) -> FormView | None:
        """Both bots pick the same one: a form that has been batted, or else the nearest to the two of them."""
        forms = (bot.thing(name, FormView) for name in (self.at, *self.via))
        return min(
            (form for form in forms if form and form.state != FormState.DONE),
            key=lambda form: (form.turn is None, sum(apart(form, duck) for duck in bot.pilot.frame.ducks)),
            default=None,
        )

    def find_post(self, observer: Observer) -> Vec | None:
        return (form.x, form.y) if (form := self._in_play(observer)) else None


def _is_screened(pilot: Pilot) -> bool:
    return pilot.me.stream is not None and pilot.me.stream.hits != FORM.name
