"""How one bot sits on a see-saw while the other tips it."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.switches.button import is_pounding_near
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player, Vec
from game.core.frame import DuckView
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.harbour.seesaw import HARD_DROP, SEESAW, SEESAW_SIZE, SeesawState, SeesawView, ends_of

_LANDING_GROUND = 450.0  # px round a target


class Sit(TaskAt, frozen=True, tag="sit"):
    """Waits on the see-saw's seat until it is thrown, unless it is already where the see-saw throws to."""

    expects: ClassVar = {"at": SeesawView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while not (seesaw := bot.thing(self.at, SeesawView)):
            yield AT_REST
        seat, landing = seat_of(seesaw), pilot.level.objects[SEESAW.properties_in(pilot.level, seesaw.id).to]
        if math.dist(pilot.place, seat) < apart(pilot.me, landing):
            yield from bot.until(lambda: bool(pilot.me.riding), pilot.wait_at(seat))
        while not pilot.is_grounded:
            yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        seesaw = observer.thing(self.at, SeesawView)
        return seat_of(seesaw) if seesaw else observer.place(self.at)


class Tip(HelpTask, frozen=True, tag="tip"):
    """Pounds the see-saw's pedal whenever the partner waits on the seat of any see-saw."""

    hard: bool = False  # from a high jump

    expects: ClassVar = {"at": SeesawView}
    needs_a_taker = True

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._tip(bot))

    def _tip(self, bot: Bot) -> Play:
        while not (seesaw := bot.thing(self.at, SeesawView)):
            yield AT_REST
        pilot, pedal = bot.pilot, pedal_of(seesaw)
        while True:
            is_loaded = pilot.partner.ground == SEESAW.name and pilot.partner.state is MoveState.IDLE
            if is_loaded and bot.is_in_state(self.at, SeesawState.READY):
                yield from pilot.settle_at(pedal)
                yield from pound_hard(pilot) if self.hard else pilot.pound()
                yield from pilot.rest(0.3)
            elif bot.is_in_state(self.at, SeesawState.READY) and pilot.me.ground != SEESAW.name:
                yield from pilot.settle_at(pedal)
            yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        seesaw = observer.thing(self.at, SeesawView)
        return pedal_of(seesaw) if seesaw else observer.place(self.at)

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, self.find_post(observer), 2 * NEAR)


class Perch(TaskAt, frozen=True, tag="perch"):
    """Sits on one side of the see-saw's seat, so that the partner fits too, until it has been thrown."""

    expects: ClassVar = {"at": SeesawView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (seesaw := bot.thing(self.at, SeesawView)) and not (
            pilot.is_grounded and is_across(pilot, pilot.me, seesaw)
        ):
            if pilot.is_grounded:
                yield from pilot.settle_at(beside(seesaw, -1 if pilot.player is Player.DUSTIN else 1))
            yield AT_REST


def beside(seesaw: SeesawView, side: int = 1) -> Vec:
    x, y = seat_of(seesaw)
    return x, y + side * SEESAW_SIZE.pad * 0.6


def is_across(pilot: Pilot, duck: DuckView, seesaw: SeesawView) -> bool:
    landing = pilot.level.objects[SEESAW.properties_in(pilot.level, seesaw.id).to]
    return apart(duck, landing) < min(_LANDING_GROUND, apart(seesaw, landing) / 2)


def pound_hard(pilot: Pilot) -> Play:
    floor = pilot.me.z
    yield from spring_up(pilot)
    if pilot.me.z - floor >= HARD_DROP:
        yield from pilot.tap(Button.CROUCH)
    while not pilot.is_grounded:
        yield AT_REST


def spring_up(pilot: Pilot) -> Play:
    """Makes a high jump, and ends near the top of it."""
    for _ in range(6):
        yield Command.of(hold=Button.CROUCH)
    yield Command.of(hold=Button.CROUCH | Button.JUMP)
    while pilot.me.vz > 100:
        yield Command.of(hold=Button.JUMP)


class SeesawTactics(Tactics):
    """A duck uses a see-saw by laying its tool on it."""

    kind = SEESAW

    def is_used(self, observer: Observer, name: str) -> bool:
        return not observer.duck.tool


def seat_of(seesaw: SeesawView) -> Vec:
    return ends_of(seesaw, seesaw.z, seesaw.angle)[0][:2]


def pedal_of(seesaw: SeesawView) -> Vec:
    return ends_of(seesaw, seesaw.z, seesaw.angle)[1][:2]


def _obstacles(seesaw: SeesawView, level: Level) -> list[Obstacle]:
    seat, pedal = ends_of(seesaw, seesaw.z, seesaw.angle)
    plank = Obstacle(Ground((seat[2] + pedal[2]) / 2), (seesaw.x, seesaw.y), SEESAW_SIZE.pad * 0.7)
    return [plank, *(Obstacle(Ground(z), (x, y), SEESAW_SIZE.pad) for x, y, z in (seat, pedal))]


OBSTACLES = ObstacleRule(SeesawView, _obstacles)
