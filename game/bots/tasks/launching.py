"""Tasks in which one duck's pound throws the other into the air."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.seesaw import pedal_of
from game.bots.tasks.switches.button import is_pounding_near
from game.core.command import AT_REST, Button, Command, Vec
from game.core.geometry import apart
from game.core.moves import UPRIGHT, MoveState
from game.kinds.finds.glow_star import GlowStarState
from game.kinds.harbour.seesaw import SEESAW, SeesawState, SeesawView
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TargetView

_NOT_YET_HIT = (SwitchState.OFF, GlowStarState.WAITING, SeesawState.READY, SeesawState.STRAINED)


class Launch(HelpTask, frozen=True, tag="launch"):
    """Pounds there whenever the partner waits nearby."""

    needs_a_taker = True

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._launch(bot))

    def _launch(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            yield from pilot.settle_at(bot.place(self.at))
            partner = pilot.partner
            in_reach = apart(pilot.me, partner) < pilot.tuning.air.pound_radius and partner.z == pilot.me.z
            if in_reach and partner.state is MoveState.IDLE:
                yield from pilot.pound()
            yield AT_REST

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, self.find_post(observer), 2 * NEAR)


class Fly(TaskAt, frozen=True, tag="fly"):
    """Waits there to be launched, and comes down at `to`. It also ends once any `until` holds."""

    to: str
    until: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), self._fly(bot)) if self.until else self._fly(bot)

    def _fly(self, bot: Bot) -> Play:
        pilot, start, landing = bot.pilot, bot.place(self.at), bot.place(self.to)
        top = bot.floor_under(self.to)
        while not (pilot.is_grounded and pilot.me.z >= top):
            yield from bot.until(lambda: _is_thrown(pilot), pilot.settle_at(start))
            while pilot.me.state in UPRIGHT:
                yield AT_REST
            yield from pilot.fly_to(landing)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class Swoop(TaskAt, frozen=True, tag="swoop"):
    """Waits there to be launched, steers into the bell or sprays the target `switch`, and flutters back."""

    switch: str

    expects: ClassVar = {"switch": BellView | TargetView}

    def play(self, bot: Bot) -> Play:
        pilot, start = bot.pilot, bot.place(self.at)
        while not bot.is_in_state(self.switch, SwitchState.ON):
            yield from bot.until(lambda: _is_thrown(pilot), pilot.wait_at(start))
            while pilot.me.vz > 0:
                target = bot.thing(self.switch, TargetView)
                yield pilot.spray_at(target) if target else Command.of(pilot.stick_to_stop_at(bot.place(self.switch)))
            yield from pilot.fly_to(start, flutter=True)

    def is_done(self, observer: Observer) -> bool:
        return observer.is_in_state(self.switch, SwitchState.ON)


class Boost(HelpTask, frozen=True, tag="boost"):
    """Launches the partner from beside that place, whenever it waits there."""

    needs_a_taker = True

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._boost(bot))

    def _boost(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            x, y = _take_off(bot, self.at)
            yield from pilot.settle_at((x, y + 44), 20)
            if math.dist((pilot.partner.x, pilot.partner.y), (x, y)) < NEAR and pilot.partner.state is MoveState.IDLE:
                yield from pilot.pound()
            yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        return _take_off(observer, self.at)

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, self.find_post(observer), 2 * NEAR)


class Soar(TaskAt, frozen=True, tag="soar"):
    """Is launched into a bell or a star. At a see-saw, it pounds the pedal from up there."""

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot

        def is_over() -> bool:
            return not any(bot.is_in_state(self.at, state) for state in _NOT_YET_HIT)

        return bot.until(is_over, self._soar(bot, pilot))

    def _soar(self, bot: Bot, pilot: Pilot) -> Play:
        while True:
            x, y = _take_off(bot, self.at)
            yield from bot.until(lambda: _is_launched(pilot), pilot.wait_at((x, y - 24)))
            while pilot.me.vz > 0:
                yield Command.of(pilot.stick_to_stop_at((x, y)))
            if bot.placed(self.at).kind == SEESAW.name:
                yield from pilot.tap(Button.CROUCH)
            yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        return _take_off(observer, self.at)


def _is_thrown(pilot: Pilot) -> bool:
    """A duck with a load flies in the state of any fall."""
    return pilot.me.state is MoveState.HIGH_JUMPING or _is_launched(pilot)


def _is_launched(pilot: Pilot) -> bool:
    """Judges by how high it will get, as an online guest learns of a launch only when it is well on its way up."""
    air, me = pilot.tuning.air, pilot.me
    peak = me.z - me.floor + me.vz**2 / (2 * air.gravity)
    return me.vz > 0 and peak > (air.high_jump_height + air.launch_height) / 2


def _take_off(bot: Bot, name: str) -> Vec:
    seesaw = bot.thing(name, SeesawView)
    return pedal_of(seesaw) if seesaw else bot.place(name)
