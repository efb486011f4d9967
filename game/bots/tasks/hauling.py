"""Errands with sponges, tugs and the magnet."""

import math
from functools import partial
from typing import Any

from game.bots.nav.grid import CELL, WALL, Ground, Obstacle, Survey, a_post, cell_at, middle
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.content.level import Level
from game.core.command import AT_REST, TICK, Button, Command, Vec
from game.core.frame import DuckView, ThingView
from game.core.geometry import Located, along, apart, bearing
from game.core.moves import FISHING, UPRIGHT
from game.kinds.harbour.seesaw import ends_of

_ADRIFT = ("afloat", "home")
_MARGIN = 20.0  # px short of the magnet's reach
_ARRIVED = 90.0  # px
_ASTERN = 190  # px from a float's middle, at the least
_ASIDE = (0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9)  # radians by which a push may be out of line, if it has to be


def _setting(pilot: Pilot, thing: int, name: str) -> Any:
    return getattr(pilot.level.objects[thing].properties, name)


def _magnet(pilot: Pilot) -> int:
    """The one that it holds, or 0."""
    tool = pilot.me.tool
    return tool if tool and pilot.level.objects[tool].kind == "magnet" else 0


def _berth(bot: Bot, name: str) -> Located:
    return bot.pilot.level.objects[_setting(bot.pilot, bot.placed(name).id, "berth")]


def _adrift(bot: Bot, name: str) -> ThingView | None:
    return thing if (thing := bot.thing(name)) and thing.state in _ADRIFT else None


def _every(pilot: Pilot, kind: str) -> list[ThingView]:
    return [thing for thing in pilot.frame.things.values() if thing.kind == kind]


class Shove(Task, frozen=True, tag="shove"):
    """Spray a sponge or tug, or pull it with the magnet, to its berth or as far as `to`. It waits for a way to help."""

    at: str
    to: str = ""

    def play(self, bot: Bot) -> Play:
        pilot, berth = bot.pilot, _berth(bot, self.at)
        goal = bot.placed(self.to) if self.to else berth
        while (craft := _adrift(bot, self.at)) and apart(craft, berth) > apart(goal, berth):
            if self.to and (apart(craft, goal) < _ARRIVED or craft.state == "home"):
                return
            way = bearing(craft, goal) + (0 if pilot.me.tool else math.pi)
            stand = next(filter(None, (_somewhere_to_stand(pilot, craft, way + aside) for aside in _ASIDE)), None)
            if not pilot.is_grounded:
                yield from _find_its_feet(pilot)
            elif not stand:
                yield AT_REST
            elif math.dist(stand, (pilot.me.x, pilot.me.y)) < _ARRIVED:
                yield pilot.spray_at(craft, pilot.stick_to_stop_at(stand))
            else:
                yield from bot.until(partial(_has_moved, bot, craft), pilot.go(stand, CELL))
                yield Command.of(pilot.stick_to_stop_at(stand))


def _find_its_feet(pilot: Pilot) -> Play:
    yield from pilot.tap(Button.QUACK) if pilot.me.state in FISHING else pilot.rest(TICK)


def _has_moved(bot: Bot, craft: ThingView) -> bool:
    now = bot.pilot.frame.things.get(craft.id)
    return not now or apart(now, craft) > _ARRIVED


def _somewhere_to_stand(pilot: Pilot, craft: ThingView, way: float) -> Vec | None:
    reach = _setting(pilot, magnet, "reach") - NEAR if (magnet := _magnet(pilot)) else pilot.tuning.spray.range
    for distance in range(_ASTERN, int(reach), CELL // 2):
        ground = pilot.grid[cell_at(*along(craft, way, distance))]
        further = pilot.grid[cell_at(*(spot := along(craft, way, distance + CELL)))]
        if ground is WALL:
            return None
        if all(g.firm and not g.hot and g.height < craft.z + NEAR for g in (ground, further)):
            return spot
    return None


class Soak(Task, frozen=True, tag="soak"):
    """Spray a sponge whenever the partner is on it."""

    at: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._soak(bot))

    def _soak(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while sponge := bot.thing(self.at):
            yield from pilot.go((sponge.x, sponge.y), pilot.tuning.spray.range * 0.6)
            is_screened = pilot.me.stream and pilot.me.stream.hits != sponge.kind
            stick = pilot.way_to((sponge.x, sponge.y)) if is_screened else (0.0, 0.0)
            yield pilot.spray_at(sponge, stick) if _is_aboard(pilot.partner, sponge) else AT_REST


class Rise(Task, frozen=True, tag="rise"):
    """Sit on a sponge until it has swollen, and jump off to `to`."""

    at: str
    to: str

    def play(self, bot: Bot) -> Play:
        pilot, landing = bot.pilot, bot.place(self.to)
        while sponge := bot.thing(self.at):
            if pilot.is_grounded and pilot.me.ground != sponge.look and pilot.me.z >= _height(pilot, landing):
                return
            if not _is_aboard(pilot.me, sponge):
                yield from _board(bot, sponge)
                yield AT_REST
            elif pilot.me.z < _height(pilot, landing) - (0 if pilot.me.carrying else NEAR):
                yield Command.of(pilot.stick_to_stop_at((sponge.x, sponge.y)))
            else:
                yield from pilot.leap_to(landing)


def _is_aboard(duck: DuckView, craft: ThingView) -> bool:
    return duck.ground == craft.look and duck.state in UPRIGHT


def _board(bot: Bot, craft: ThingView) -> Play:
    return bot.until(lambda: _is_aboard(bot.pilot.me, craft), bot.pilot.go((craft.x, craft.y), NEAR))


def _height(pilot: Pilot, place: Vec) -> float:
    return pilot.grid[cell_at(*place)].height


class Zip(Task, frozen=True, tag="zip"):
    """Get to a bollard with the magnet, by way of any others."""

    at: str

    def play(self, bot: Bot) -> Play:
        while (post := bot.thing(self.at)) and _magnet(bot.pilot) and not _is_beside(bot.pilot, post):
            yield from _zip_toward(bot.pilot, post)


def _is_beside(pilot: Pilot, post: ThingView) -> bool:
    return pilot.is_grounded and apart(pilot.me, post) < 150 and pilot.me.z >= post.z


def _zip_toward(pilot: Pilot, goal: ThingView) -> Play:
    me = pilot.me
    assert me.tool
    onward = [post for post in _every(pilot, "bollard") if apart(post, goal) < apart(me, goal) - NEAR]
    post = min((post for post in onward if not _is_beside(pilot, post)), key=lambda post: apart(me, post), default=goal)
    reach = _setting(pilot, me.tool, "reach") - _MARGIN
    if not pilot.is_grounded:
        yield from _find_its_feet(pilot)
    elif apart(me, post) > reach:
        yield from pilot.go((post.x, post.y), reach)
    else:
        aim = pilot.way_to((post.x, post.y))
        yield Command.of(aim=aim)
        if post.z - me.z > _setting(pilot, me.tool, "climb"):
            yield from _spring_up(pilot)
        for _ in range(3):
            yield Command.of(aim=aim, hold=Button.SPRAY)
        while pilot.me.riding:
            yield AT_REST


def _spring_up(pilot: Pilot) -> Play:
    for _ in range(6):
        yield Command.of(hold=Button.CROUCH)
    yield Command.of(hold=Button.CROUCH | Button.JUMP)
    while pilot.me.vz > 100:
        yield Command.of(hold=Button.JUMP)


class Relay(Task, frozen=True, tag="relay"):
    """Share one magnet: whoever has it zips up to the bollard `to`, and sends it back by the see-saw `by`."""

    at: str
    to: str
    by: str
    post: str  # where the other waits for it

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (magnet := bot.thing(self.at)) and (post := bot.thing(self.to)) and (seesaw := bot.thing(self.by)):
            is_up, is_at_rest = pilot.me.floor >= post.z, magnet.state == "resting" and seesaw.state == "ready"
            if is_up and pilot.partner.floor >= post.z:
                return
            if not pilot.is_grounded:
                yield from _find_its_feet(pilot)
            elif pilot.me.tool:
                yield from bot.use(self.by) if is_up else _zip_toward(pilot, post)
            elif is_at_rest and is_up and magnet.z >= post.z:
                yield from pilot.settle_at(ends_of(seesaw, seesaw.z, seesaw.angle)[1][:2])
                yield from pilot.pound()
                yield from pilot.rest(0.3)
            elif is_at_rest and not is_up and magnet.z < post.z:
                yield from bot.until(lambda: not bot.is_in_state(self.at, "resting"), bot.use(self.at))
                yield AT_REST
            else:
                if not is_up:
                    yield from pilot.go(bot.place(self.post), 3 * NEAR)
                yield AT_REST


class Tow(Task, frozen=True, tag="tow"):
    """With the magnet, pull a tug to its berth while the partner is aboard, zipping ahead between bollards."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot, berth = bot.pilot, _berth(bot, self.at)
        while (tug := _adrift(bot, self.at)) and (magnet := _magnet(pilot)):
            reach = _setting(pilot, magnet, "reach")
            posts = sorted(_every(pilot, "bollard"), key=lambda post: apart(post, tug))
            post = min(
                (post for post in posts if apart(post, tug) < reach + _MARGIN),
                key=lambda post: apart(post, berth),
                default=posts[0],
            )
            is_shut_off = any(mud.state == "dirty" and apart(mud, tug) < reach for mud in _every(pilot, "mud"))
            if is_shut_off and apart(posts[0], tug) < reach / 2:
                post = posts[0]
            if not _is_beside(pilot, post):
                yield from _zip_toward(pilot, post)
            else:
                yield pilot.spray_at(tug) if pilot.partner.ground == tug.look else AT_REST


class Skipper(Task, frozen=True, tag="skipper"):
    """Without the magnet, ride a tug until it moors, washing away any mud in range."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot, home = bot.pilot, bot.placed(self.at)
        while (tug := _adrift(bot, self.at)) and not pilot.me.tool:
            if not pilot.is_grounded:
                yield from _find_its_feet(pilot)
            elif pilot.me.ground == tug.look:
                stick = (
                    pilot.stick_to_stop_at((tug.x, tug.y)) if apart(pilot.me, tug) > 0.7 * tug.radius else (0.0, 0.0)
                )
                heaps = (mud for mud in _every(pilot, "mud") if mud.state == "dirty")
                mud = next((mud for mud in heaps if apart(mud, pilot.me) < pilot.tuning.spray.range + mud.radius), None)
                yield pilot.spray_at(mud, stick) if mud else Command.of(stick)
            elif apart(tug, home) < NEAR:
                yield from pilot.go((tug.x, tug.y), 200)
                yield from pilot.leap_to((tug.x, tug.y))
            else:
                yield AT_REST


def _sponge_obstacle(sponge: ThingView, level: Level) -> list[Obstacle]:
    """Adrift it is in the way, and moored it is a step."""
    place = middle(cell_at(sponge.x, sponge.y))
    if sponge.state in _ADRIFT:
        return [Obstacle(WALL, place, sponge.radius + 14)]
    top = sponge.z + sponge.top
    inner = sponge.radius - level.tables.tuning.duck.radius  # any wider, and it would hide the edge of the next step
    return [Obstacle(Ground(top) if sponge.state == "moored" else WALL, place, inner)]


TASKS = listed(Shove, Soak, Rise, Zip, Relay, Tow, Skipper)
OBSTACLES: dict[str, Survey] = {
    "sponge": _sponge_obstacle,
    "bollard": a_post(),
    "tug": lambda tug, level: (
        [Obstacle(Ground(tug.z + level.tables.floats[tug.look].top), middle(cell_at(tug.x, tug.y)), tug.radius / 2)]
        * (tug.state == "moored")
    ),
}
