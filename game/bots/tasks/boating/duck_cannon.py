"""How a bot aims a duck cannon, and how it flies from one."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.core.geometry import apart, bearing, turn_between
from game.core.maths import clamp
from game.kinds.boating.dive_ring import DiveRingView
from game.kinds.boating.duck_cannon import DUCK_CANNON, FLIGHT_RANGE, DuckCannonState, DuckCannonView
from game.kinds.switches.switch import SwitchState

_AIMED = 0.12  # radians
_FULL_LEAN = 60.0  # px off the line to a ring, at which the flyer steers in full


class Cannonade(TaskAt, frozen=True, tag="cannonade"):
    """Gets on the duck cannon, and fires or flies as its place demands until no ring is left."""

    expects: ClassVar = {"at": DuckCannonView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (cannon := bot.thing(self.at, DuckCannonView)) and (rings := _rings(pilot, cannon)):
            if pilot.me.riding != cannon.id:
                yield from bot.until(lambda: pilot.me.riding == bot.placed(self.at).id, bot.use(self.at))
                yield from pilot.rest(0.3)  # a second press would get it off again
            elif cannon.gunner is pilot.player:
                yield _aim(pilot, cannon, rings[0])
            else:
                yield _fly(pilot, cannon, rings)
        while pilot.me.riding == bot.placed(self.at).id:
            yield AT_REST

    @property
    def seat(self) -> str:
        return self.at

    def is_incidental(self, bot: Bot) -> bool:
        """The partner climbs in once the player has taken the cannon."""
        return True

    def is_done(self, observer: Observer) -> bool:
        return False  # the story ends its leg


class DuckCannonTactics(Tactics):
    kind = DUCK_CANNON

    def task_aboard(self, thing: ThingView) -> Task | None:
        return Cannonade(f"#{thing.id}")


def _rings(pilot: Pilot, cannon: DuckCannonView) -> list[DiveRingView]:
    wanted = (ring for ring in pilot.every(DiveRingView) if ring.state == SwitchState.OFF)
    return [ring for ring in wanted if apart(cannon, pilot.level.objects[ring.id]) < FLIGHT_RANGE]


def _aim(pilot: Pilot, cannon: DuckCannonView, ring: DiveRingView) -> Command:
    """Point at the middle of the ring's swim, and wait for the dots to turn gold."""
    way = bearing(cannon, pilot.level.objects[ring.id])
    fires = cannon.is_on_target and abs(turn_between(cannon.angle, way)) < _AIMED
    return Command.of(aim=(math.cos(way), math.sin(way)), hold=Button.SPRAY * fires)


def _fly(pilot: Pilot, cannon: DuckCannonView, rings: list[DiveRingView]) -> Command:
    if cannon.state != DuckCannonState.FLYING:
        return AT_REST
    if cannon.is_on_target:
        return Command.of(hold=Button.CROUCH * (pilot.frame.tick % 4 < 2))
    cos, sin, me = math.cos(cannon.angle), math.sin(cannon.angle), pilot.me
    aside = min(((ring.y - me.y) * cos - (ring.x - me.x) * sin for ring in rings), key=abs)
    lean = clamp(aside / _FULL_LEAN, -1.0, 1.0) * (min(apart(me, ring) for ring in rings) < FLIGHT_RANGE / 3)
    return Command.of((-sin * lean, cos * lean))
