"""How a bot steers the boat, and fires its cannon."""

import math
from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from game.bots.bot import Bot
from game.bots.nav.grid import WALL, NavGrid, Obstacle, ObstacleRule
from game.bots.nav.lanes import LANE, ROW, Lanes
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.content.level import Level
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.boating.boat import BEAM, BOAT, BoatState, BoatView
from game.kinds.boating.cannon import CANNON_RANGE, SightView
from game.kinds.boating.lifebelt import LIFEBELT, LifebeltState
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import PIRATE, BombMarkView
from game.kinds.pests.puffer import PUFFER
from game.kinds.pests.shark import SHARK
from game.kinds.switches.door import DOOR, DoorState, DoorView
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TARGET
from game.kinds.toys.mud import MUD, MudState

_LOOK_AHEAD = 3  # rows
_TAKE_OFF = 0.34  # s before the bow reaches a hurdle
_BOW = 130.0  # px ahead of a boat's middle
_WARY = 430.0  # px within which something still in the way makes the helm ease off
_RUN_UP = 700.0  # px before the middle of a prize at which the helm goes to full steam
_SURVEY_EVERY = 20  # ticks
# What the gunner shoots at, and what its distance is multiplied by. The lowest product is shot first.
_WANTS_WATER: dict[tuple[str, str], float] = {
    (TARGET.name, SwitchState.OFF): 1.0,
    (PUFFER.name, PestState.STILL): 1.0,
    (MUD.name, MudState.DIRTY): 1.0,
    (LIFEBELT.name, LifebeltState.STRANDED): 0.7,
    (SHARK.name, PestState.WINDING): 0.8,
    (SHARK.name, PestState.CHARGING): 0.6,
    (PIRATE.name, PestState.FLEEING): 1.3,
}
_IN_THE_WAY = {(PUFFER.name, PestState.STILL), (MUD.name, MudState.DIRTY), (DOOR.name, DoorState.CLOSED)}


class Sail(TaskAt, frozen=True, tag="sail"):
    """Boards the boat, and takes whichever post falls to it until the next landing."""

    expects: ClassVar = {"at": BoatView}

    def play(self, bot: Bot) -> Play:
        pilot, number = bot.pilot, bot.placed(self.at).id
        lanes, near = pilot.grid.lanes(number), list[int]()
        while pilot.me.riding != number:
            yield from bot.until(lambda: pilot.me.riding == number, bot.use(self.at))
        while pilot.me.riding == number and (boat := bot.thing(self.at)):
            if not near or pilot.frame.tick % _SURVEY_EVERY == 0:
                near = [thing.id for thing in pilot.frame.things.values() if apart(pilot.me, thing) < 2 * CANNON_RANGE]
            things = list(filter(None, map(pilot.frame.things.get, near)))
            if not pilot.frame.course:
                yield AT_REST
            elif any(isinstance(thing, SightView) and thing.gunner is pilot.player for thing in things):
                yield _fire(pilot, boat, things)
            else:
                yield _steer(pilot, lanes, things)

    def is_incidental(self, bot: Bot) -> bool:
        return True

    def is_done(self, observer: Observer) -> bool:
        return False  # the story ends its leg


class BoatTactics(Tactics):
    kind = BOAT

    def prepare(self, grid: NavGrid, number: int) -> None:
        grid.lanes(number)

    def task_aboard(self, thing: ThingView) -> Task | None:
        return Sail(f"#{thing.id}")


def _fire(pilot: Pilot, boat: ThingView, things: list[ThingView]) -> Command:
    wanted = [
        (apart(boat, thing) * _WANTS_WATER[thing.kind, thing.state], thing.id)
        for thing in things
        if (thing.kind, thing.state) in _WANTS_WATER
        and apart(pilot.me, thing) < CANNON_RANGE + thing.radius + 50
        and abs(turn_between(boat.angle, bearing(pilot.me, thing))) < 2.0
    ]
    return pilot.spray_at(pilot.frame.things[min(wanted)[1]]) if wanted else AT_REST


def _steer(pilot: Pilot, lanes: Lanes, things: list[ThingView]) -> Command:
    """It feels where the boat is by the two ducks, who sit either side of its middle."""
    me, partner, curve = pilot.me, pilot.partner, lanes.curve
    distance, aside = curve.locate((me.x + partner.x) / 2, (me.y + partner.y) / 2)
    cos, sin = math.cos(curve.heading(distance)), math.sin(curve.heading(distance))
    vx, vy = (me.vx + partner.vx) / 2, (me.vy + partner.vy) / 2
    speed, slip = vx * cos + vy * sin, vy * cos - vx * sin

    row, off = lanes.row_at(distance + _LOOK_AHEAD * ROW), np.abs(lanes.asides - aside)
    costs = lanes.ahead[row] + lanes.toll[row - 1] + off / 400 + np.clip(off - _LOOK_AHEAD * LANE, 0, None) / 12
    is_wary = False
    for thing in things:
        if isinstance(thing, BombMarkView):
            costs = costs + 30 * (np.abs(lanes.asides - curve.locate(thing.x, thing.y)[1]) < thing.radius + BEAM)
        elif (thing.kind, thing.state) in _IN_THE_WAY and apart(me, thing) < _WARY:
            at, beside = curve.locate(thing.x, thing.y)
            is_wary |= at > distance and (isinstance(thing, DoorView) or abs(beside - aside) < thing.radius + BEAM)
    across = max(-0.7, min(0.7, (float(lanes.asides[costs.argmin()]) - aside - slip * 0.1) / 90))
    ahead = -1.0 if is_wary else 0.0

    hurdles = lanes.hurdles[lanes.row_at(distance + _BOW) : lanes.row_at(distance + _BOW + speed * _TAKE_OFF) + 1]
    hops = hurdles[:, lanes.lane_at(aside)].any() and pilot.frame.tick % 8 < 4
    steams = any(distance - _RUN_UP / 2 < prize < distance + _RUN_UP for prize in lanes.prizes)
    buttons = Button.JUMP * bool(hops) | Button.SPRAY * steams
    return Command.of((ahead * cos - across * sin, ahead * sin + across * cos), hold=buttons)


def _obstacles(boat: BoatView, level: Level) -> Iterator[Obstacle]:
    if boat.state == BoatState.MOORED:
        for ahead in (-84, 0, 84):
            yield Obstacle(WALL, along(boat, boat.angle, ahead), 76)


OBSTACLES = ObstacleRule(BoatView, _obstacles)
