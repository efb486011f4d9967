"""How two bots both get onto a see-saw before a weight comes down on it: one runs, and one holds the gates open."""

import math
from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.seesaw import beside, is_across, pedal_of, seat_of
from game.content.level import MapObject
from game.content.properties import Properties
from game.core.command import AT_REST, Command, Vec, ticks
from game.core.frame import DuckView
from game.core.geometry import apart
from game.kinds.harbour.seesaw import RELOAD_TIME, SeesawState, SeesawView
from game.kinds.switches.wheel import WHEEL, WheelView

_LAST_CHANCE = ticks(RELOAD_TIME + 0.5)  # before the see-saw that threw the weight is ready again


class Dash(TaskAt, frozen=True, tag="dash"):
    """Throws the weight, and runs to sit beside the partner on the see-saw `to` before it lands there."""

    to: str
    via: tuple[str, ...]  # the wheels of the gates between the two see-saws, from `to` onward
    back: str  # the pipe for a duck that was thrown alone

    expects: ClassVar = {"at": SeesawView, "to": SeesawView, "via": WheelView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (catapult := bot.thing(self.at, SeesawView)) and (seesaw := bot.thing(self.to, SeesawView)):
            is_falling = catapult.state == SeesawState.TIPPED
            plan = self._plan(bot)
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif is_across(pilot, pilot.me, seesaw):
                if pilot.partner.riding or is_across(pilot, pilot.partner, seesaw):
                    return
                yield from bot.use(self.back)
            elif wheel := plan[1]:
                yield from bot.until(partial(self._has_changed, bot, plan), _go_through(bot, _gate_of(bot, wheel)))
            elif is_falling:
                yield from bot.until(partial(self._has_changed, bot, plan), pilot.wait_at(beside(seesaw)))
            else:
                yield from pilot.settle_at(pedal_of(catapult))
                yield from pilot.pound()
                yield from pilot.rest(0.25)

    def _plan(self, bot: Bot) -> tuple[bool, str | None]:
        return bot.is_in_state(self.at, SeesawState.TIPPED), _wheel_wanted(bot, bot.pilot.me, self.at, self.via)

    def _has_changed(self, bot: Bot, plan: tuple[bool, str | None]) -> bool:
        return self._plan(bot) != plan or bool(bot.pilot.me.riding)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class Usher(HelpTask, frozen=True, tag="usher"):
    """Sits on the see-saw, and sprays whichever of the wheels `via` opens the gate that the partner needs next."""

    via: tuple[str, ...]
    by: str  # the see-saw with the weight
    back: str

    expects: ClassVar = {"at": SeesawView, "by": SeesawView, "via": WheelView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._usher(bot))

    def _usher(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (seesaw := bot.thing(self.at, SeesawView)) and (catapult := bot.thing(self.by, SeesawView)):
            seat, partner = seat_of(seesaw), pilot.partner
            is_landing = catapult.state == SeesawState.TIPPED and catapult.until - pilot.frame.tick < _LAST_CHANCE
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif is_across(pilot, pilot.me, seesaw):
                is_followed = partner.riding or is_across(pilot, partner, seesaw)
                yield from (AT_REST,) if is_followed else bot.use(self.back)
            elif is_landing and math.dist(seat, (partner.x, partner.y)) > 3 * NEAR:
                yield Command.of((0, -1))  # rather than be thrown alone
            elif math.dist(pilot.place, seat) > 2 * NEAR:
                yield from pilot.go(seat, NEAR)
            else:
                stick, wheel = (
                    pilot.stick_to_stop_at(beside(seesaw, -1)),
                    _wheel_wanted(bot, partner, self.by, self.via),
                )
                yield pilot.spray_at(bot.placed(wheel), stick) if wheel else Command.of(stick)

    def find_post(self, observer: Observer) -> Vec | None:
        seesaw = observer.thing(self.at, SeesawView)
        return seat_of(seesaw) if seesaw else observer.place(self.at)

    def is_being_given(self, observer: Observer) -> bool:
        return observer.duck.stream is not None and observer.duck.stream.hits == WHEEL.name


def _gate_of(bot: Bot, wheel: str) -> MapObject[Properties]:
    level = bot.pilot.level
    return level.objects[WHEEL.properties_in(level, bot.placed(wheel).id).opens]


def _wheel_wanted(bot: Bot, runner: DuckView, catapult: str, wheels: tuple[str, ...]) -> str | None:
    """Returns the wheel of the runner's next gate, on the way out to the weight or, once that is thrown, back."""
    weight, is_coming_back = bot.placed(catapult), bot.is_in_state(catapult, SeesawState.TIPPED)
    in_turn: Iterable[str] = reversed(wheels) if is_coming_back else wheels
    return next(
        (wheel for wheel in in_turn if _is_behind(runner, _gate_of(bot, wheel), weight) == is_coming_back), None
    )


def _is_behind(duck: DuckView, gate: MapObject[Properties], weight: MapObject[Properties]) -> bool:
    """Tells whether the duck is in the lane that the gate shuts, on the weight's side of it."""
    x, y = duck.x - gate.x, duck.y - gate.y
    if gate.width > gate.height:
        return abs(x) < gate.width / 2 and y * (weight.y - gate.y) > 0
    return abs(y) < gate.height / 2 and x * (weight.x - gate.x) > 0


def _go_through(bot: Bot, gate: MapObject[Properties]) -> Play:
    """Comes up to the gate, and then swims at it until it lets the duck by."""
    pilot = bot.pilot
    yield from bot.until(lambda: apart(pilot.me, gate) < 2 * NEAR, pilot.go((gate.x, gate.y), NEAR))
    x, y = pilot.way_to((gate.x, gate.y))
    while apart(pilot.me, gate) < 3 * NEAR:
        yield Command.of((0, math.copysign(1, y)) if gate.width > gate.height else (math.copysign(1, x), 0))
