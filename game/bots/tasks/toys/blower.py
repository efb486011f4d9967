"""How bots cross a gap on a blower's breeze."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command, Vec
from game.core.geometry import apart, bearing, turn_between
from game.core.moves import MoveState
from game.kinds.switches.switch import SwitchState
from game.kinds.toys.blower import BLOWER, BlowerState, BlowerView, half_width

_LEAD = 0.3  # s by which it points ahead of the flyer
_PASSED = 50.0  # px from a place on its way


class Steer(HelpTask, frozen=True, tag="steer"):
    """Takes the blower, and keeps its breeze on the partner. While that waits, it points at `to`."""

    expects: ClassVar = {"at": BlowerView}

    to: str

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._steer(bot))
        while bot.pilot.me.riding:
            yield from bot.pilot.tap(Button.JUMP)

    def _steer(self, bot: Bot) -> Play:
        pilot, blower = bot.pilot, bot.placed(self.at)
        while True:
            if pilot.me.riding != blower.id:
                yield from bot.use(self.at)
                yield AT_REST
                continue
            flyer = pilot.partner
            x, y = flyer.x + flyer.vx * _LEAD, flyer.y + flyer.vy * _LEAD
            facing = math.radians(BLOWER.properties_in(pilot.level, blower.id).heading) + blower.angle
            is_in_front = abs(turn_between(facing, bearing(blower, flyer))) < 1.2 and apart(blower, flyer) > 2 * NEAR
            if not is_in_front or flyer.state is MoveState.KNOCKED_OUT:
                x, y = bot.place(self.to)
            length = math.hypot(x - blower.x, y - blower.y) or 1.0
            yield Command.of(((x - blower.x) / length, (y - blower.y) / length))

    @property
    def seat(self) -> str:
        return self.at


class Hover(TaskAt, frozen=True, tag="hover"):
    """Waits there for the breeze of the blower `by`, and flies by way of `via` to `to`.

    From the first of `via` it sprays the `target`, if there is one.
    """

    expects: ClassVar = {"by": BlowerView}

    to: str
    by: str
    via: tuple[str, ...] = ()
    target: str = ""

    def play(self, bot: Bot) -> Play:
        pilot, start, landing = bot.pilot, bot.place(self.at), bot.place(self.to)

        def is_across() -> bool:
            return pilot.is_grounded and math.dist(pilot.place, landing) < math.dist(pilot.place, start)

        # A bot that takes over in mid-air flies on, as the breeze would never let it settle.
        if not pilot.is_grounded and pilot.me.ground == "hot":
            yield from bot.until(lambda: pilot.me.state is MoveState.KNOCKED_OUT, self._fly(bot))
        while not is_across():
            yield from bot.until(is_across, pilot.settle_at(start))
            if not is_across() and self._is_ready(bot):
                yield from bot.until(lambda: pilot.me.state is MoveState.KNOCKED_OUT, self._fly(bot))
            yield AT_REST

    def _is_ready(self, bot: Bot) -> bool:
        blower, me = bot.thing(self.by, BlowerView), bot.pilot.me
        if not blower or blower.state != BlowerState.MANNED:
            return False
        return (
            abs(turn_between(blower.angle, bearing(blower, me))) * apart(blower, me) < half_width(apart(blower, me)) / 2
        )

    def _fly(self, bot: Bot) -> Play:
        pilot = bot.pilot
        for number, name in enumerate(self.via):
            while math.dist(pilot.place, spot := bot.place(name)) > _PASSED:
                yield self._toward(bot, spot)
            while not number and self.target and (target := bot.thing(self.target)) and target.state != SwitchState.ON:
                yield pilot.spray_at(target, pilot.stick_to_stop_at(spot))
        while not (pilot.is_grounded and math.dist(pilot.place, bot.place(self.to)) < 2 * NEAR):
            yield self._toward(bot, bot.place(self.to))

    def _toward(self, bot: Bot, spot: Vec) -> Command:
        """Sets off gently, so that the breeze can follow, and flutters if it has lost the breeze."""
        pilot = bot.pilot
        x, y = pilot.way_to(spot)
        if pilot.is_grounded:
            return Command.of((0.6 * x, 0.6 * y))
        is_sinking = pilot.me.vz < -300 and pilot.me.ground == "hot"
        return Command.of((x, y), hold=Button.JUMP if is_sinking and pilot.frame.tick % 2 else 0)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)
