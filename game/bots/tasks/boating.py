"""Errands afloat: steering a boat, and working its cannon or one on the shore."""

import math

import numpy as np

from game.bots.nav.grid import WALL, Obstacle, Survey, a_post
from game.bots.nav.lanes import LANE, ROW, Lanes
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import Bot, Task, listed
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.boating.boat import BEAM
from game.kinds.boating.cannon import CANNON_RANGE, SightView

_LOOK_AHEAD = 3  # rows
_TAKE_OFF = 0.34  # s before the bow reaches a hurdle
_BOW = 130.0  # px ahead of a boat's middle
_WARY = 430.0  # px within which something still in the way makes the helm ease off
_RUN_UP = 700.0  # px before the middle of a prize at which the helm goes to full steam
_SURVEY_EVERY = 20  # ticks
_WANTS_WATER = {
    ("target", "off"): 1.0,
    ("puffer", "still"): 1.0,
    ("mud", "dirty"): 1.0,
    ("lifebelt", "stranded"): 0.7,
    ("shark", "winding"): 0.8,
    ("shark", "charging"): 0.6,
    ("pirate", "fleeing"): 1.3,
}  # and what its distance counts for, so that the lowest is shot first
_IN_THE_WAY = {("puffer", "still"), ("mud", "dirty"), ("door", "closed")}


class Sail(Task, frozen=True, tag="sail"):
    """Board the boat, and take whichever post falls to it until the next landing."""

    at: str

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
        if thing.kind == "bomb_mark":
            costs = costs + 30 * (np.abs(lanes.asides - curve.locate(thing.x, thing.y)[1]) < thing.radius + BEAM)
        elif (thing.kind, thing.state) in _IN_THE_WAY and apart(me, thing) < _WARY:
            at, beside = curve.locate(thing.x, thing.y)
            is_wary |= at > distance and (thing.kind == "door" or abs(beside - aside) < thing.radius + BEAM)
    across = max(-0.7, min(0.7, (float(lanes.asides[costs.argmin()]) - aside - slip * 0.1) / 90))
    ahead = -1.0 if is_wary else 0.0

    hurdles = lanes.hurdles[lanes.row_at(distance + _BOW) : lanes.row_at(distance + _BOW + speed * _TAKE_OFF) + 1]
    hops = hurdles[:, lanes.lane_at(aside)].any() and pilot.frame.tick % 8 < 4
    steams = any(distance - _RUN_UP / 2 < prize < distance + _RUN_UP for prize in lanes.prizes)
    buttons = Button.JUMP * bool(hops) | Button.SPRAY * steams
    return Command.of((ahead * cos - across * sin, ahead * sin + across * cos), hold=buttons)


class Cover(Task, frozen=True, tag="cover"):
    """Work a cannon on the shore, keeping up the targets and wheels nearest to the partner."""

    at: str
    until: str = ""

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._cover(bot), self.until)
        while bot.pilot.me.riding:
            yield from bot.pilot.tap(Button.JUMP)

    def _cover(self, bot: Bot) -> Play:
        pilot, cannon = bot.pilot, bot.placed(self.at)
        reach = getattr(cannon.properties, "range", 0.0)
        switches = [placed for placed in pilot.level.objects.values() if placed.kind in ("target", "wheel")]
        targets = [switch.id for switch in switches if apart(cannon, switch) < reach]
        while True:
            if pilot.me.riding != cannon.id:
                yield from bot.use(self.at)
            elif seen := list(filter(None, map(pilot.frame.things.get, targets))):
                target = min(seen, key=lambda target: target.time_left + apart(pilot.partner, target) / 2000)
                yield Command.of(aim=(target.x - cannon.x, target.y - cannon.y), hold=Button.SPRAY)
            else:
                yield AT_REST


TASKS = listed(Sail, Cover)
OBSTACLES: dict[str, Survey] = {
    "boat": lambda boat, level: [
        Obstacle(WALL, along(boat, boat.angle, ahead), 76) for ahead in (-84, 0, 84) if boat.state == "moored"
    ],
    "cannon": a_post(),
    "target": a_post(),
    "puffer": a_post("still"),
}
