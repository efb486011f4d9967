"""How two bots take turns to cross rows of jets that a plate on each bank switches over."""

import math
from typing import Annotated, ClassVar

from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Vec
from game.core.frame import DuckView
from game.core.geometry import Located, along, apart, bearing
from game.kinds.switches.plate import PlateView
from game.kinds.toys.fountain import FountainView

_CLEAR = 110.0  # px from a row of jets at which a duck is out of its way
_OFF_THE_PLATE = 150.0  # px from its middle


class Ford(TaskAt, frozen=True, tag="ford"):
    """Gets both ducks past the fountains `via` to `to`. The duck that is nearer to the plate `at` works it, and crosses
    once the other has come to `plate`. A plate stops the first fountain, and starts the rest.
    """

    plate: str
    via: Annotated[tuple[str, ...], Meta(min_length=2)]
    to: str

    expects: ClassVar = {"at": PlateView, "plate": PlateView, "via": FountainView}

    def play(self, bot: Bot) -> Play:
        while not self._are_both_over(bot):
            yield from self._wait_at(bot, self._my_spot(bot))
            yield AT_REST

    def _wait_at(self, bot: Bot, spot: Vec) -> Play:
        return bot.until(lambda: self._my_spot(bot) != spot or self._are_both_over(bot), bot.pilot.wait_at(spot))

    def is_done(self, observer: Observer) -> bool:
        return self._are_both_over(observer)

    @property
    def onward(self) -> tuple[str, ...]:
        return self.plate, self.to

    def _my_spot(self, bot: Bot) -> Vec:
        me, partner = bot.pilot.me, bot.pilot.partner
        mine, theirs = self._rows_ahead(bot, me), self._rows_ahead(bot, partner)
        if not any(map(bot.thing, self.via)):
            return bot.place(self.to)
        if not mine:
            return self._at_the_plate(bot, self.plate, is_pressed=theirs == self.via)
        near = bot.placed(self.at)
        if theirs and mine == self.via and (apart(me, near), me.player) < (apart(partner, near), partner.player):
            return self._at_the_plate(bot, self.at, is_pressed=theirs == self.via)
        if running := next(filter(bot.thing, mine), None):
            row = _middle_of(bot, running)
            return along(row, self._heading(bot), -_CLEAR)
        return bot.place(self.to)

    def _at_the_plate(self, bot: Bot, name: str, *, is_pressed: bool) -> Vec:
        plate = bot.placed(name)
        return along(plate, bearing(plate, _middle_of(bot, self.via[0])), 0.0 if is_pressed else _OFF_THE_PLATE)

    def _heading(self, bot: Bot) -> float:
        return bearing(_middle_of(bot, self.via[0]), _middle_of(bot, self.via[-1]))

    def _rows_ahead(self, bot: Bot, duck: DuckView) -> tuple[str, ...]:
        def is_ahead(row: Located) -> bool:
            return apart(row, duck) * math.cos(bearing(row, duck) - self._heading(bot)) < NEAR

        return tuple(name for name in self.via if is_ahead(_middle_of(bot, name)))

    def _are_both_over(self, bot: Bot) -> bool:
        """The rows end before the bank does, so a duck is over only once it is nearly as far as `to`."""
        last, goal = _middle_of(bot, self.via[-1]), bot.placed(self.to)
        return all(
            not self._rows_ahead(bot, duck) and apart(last, duck) > apart(last, goal) - NEAR
            for duck in bot.pilot.frame.ducks
        )


def _middle_of(bot: Bot, name: str) -> Located:
    middle: Located = bot.placed(name).outline.centroid
    return middle
