"""How one bot drives a crane while the other rides its pallet."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command, Vec
from game.core.geometry import apart
from game.kinds.finds.glow_star import GLOW_STAR, GlowStarState
from game.kinds.harbour.crane import CRANE, PALLET, SWING, CraneView, PalletView


class Drive(HelpTask, frozen=True, tag="drive"):
    """Takes the crane's seat, and carries the partner to `to`. With `stay`, it keeps the seat for the next leg."""

    to: str
    stay: bool = False

    expects: ClassVar = {"at": CraneView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from bot.meanwhile(self._drive(bot))
        while pilot.me.riding and not self.stay:
            yield from pilot.tap(Button.INTERACT) if pilot.me.verb else pilot.rest(0.1)

    def _drive(self, bot: Bot) -> Play:
        pilot = bot.pilot
        home = pilot.level.objects.get(CRANE.properties_in(pilot.level, bot.placed(self.at).id).pallet)
        while True:
            pallet, partner = pallet_of(bot, self.at), pilot.partner
            if not pallet:
                yield AT_REST
                continue
            is_aboard = partner.ground == PALLET.name and apart(partner, pallet) < NEAR
            if not pilot.me.riding:
                yield from bot.use(self.at)
            elif is_aboard or (home and partner.ground != PALLET.name):
                # A partner who was left on a top is fetched from there, and any other from the pallet's home.
                is_stranded = home and partner.floor > pilot.grid.height_at((home.x, home.y)) + NEAR
                x, y = (
                    bot.place(self.to)
                    if is_aboard
                    else (partner.x, partner.y)
                    if is_stranded or not home
                    else (home.x, home.y)
                )
                stick = (x - pallet.x) / NEAR, (y - pallet.y) / NEAR
                yield Command.of(stick) if math.hypot(*stick) > 0.3 else AT_REST
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class Hitch(TaskAt, frozen=True, tag="hitch"):
    """Rides the crane's pallet to `to`, which is a star to jump for or a place at which to get off.

    It sprays backward to swing the pallet to a place that is beyond the crane's reach.
    """

    to: str

    expects: ClassVar = {"at": CraneView}

    def play(self, bot: Bot) -> Play:
        pilot, goal = bot.pilot, bot.place(self.to)

        def is_over() -> bool:
            if bot.placed(self.to).kind == GLOW_STAR.name:
                return pilot.is_grounded and bot.is_in_state(self.to, GlowStarState.TAKEN)
            return (
                pilot.is_grounded
                and pilot.me.z >= pilot.grid.height_at(goal)
                and math.dist(pilot.place, goal) < 2 * NEAR
            )

        return bot.until(is_over, self._hitch(bot, goal))

    def _hitch(self, bot: Bot, goal: Vec) -> Play:
        pilot = bot.pilot
        while True:
            pallet, me = pallet_of(bot, self.at), pilot.me
            if not pallet:
                yield AT_REST
                continue
            middle = pallet.x, pallet.y
            is_beyond_reach = math.dist(bot.place(self.at), goal) > pallet.radius + NEAR
            if not pilot.is_grounded:
                yield AT_REST
            elif is_beyond_reach and me.z >= pilot.grid.height_at(goal) and math.dist(pilot.place, goal) < 2.5 * NEAR:
                yield from pilot.leap_to(goal)
            elif is_beyond_reach and me.ground == PALLET.name:
                way = pilot.way_to(goal)
                is_near = math.dist(middle, goal) < SWING + 3 * NEAR
                yield Command.of(pilot.stick_to_stop_at(middle), (-way[0], -way[1]), Button.SPRAY * is_near)
            elif me.ground == PALLET.name and math.dist(middle, goal) < NEAR / 2:
                yield from pilot.leap_to(middle)
            elif me.ground == PALLET.name:
                yield Command.of(pilot.stick_to_stop_at(middle)) if apart(me, pallet) > NEAR * 0.9 else AT_REST
            elif abs(pallet.z - pilot.grid.height_at(middle)) < NEAR / 2 and pallet.z < me.z + 2 * NEAR:
                yield from bot.until(lambda: pilot.me.ground == PALLET.name, pilot.go(middle, NEAR))
                yield from pilot.settle_at(middle)
                yield AT_REST
            else:
                yield AT_REST

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def find_post(self, observer: Observer) -> Vec | None:
        pallet = pallet_of(observer, self.at)
        return (pallet.x, pallet.y) if pallet else observer.place(self.at)


def pallet_of(bot: Bot, crane: str) -> PalletView | None:
    number = bot.placed(crane).id
    return next((pallet for pallet in bot.pilot.every(PalletView) if pallet.crane == number), None)
