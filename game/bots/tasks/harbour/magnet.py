"""How a bot zips between bollards with the magnet."""

import math
from collections.abc import Generator
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.harbour.seesaw import pedal_of, spring_up
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.frame import ThingView
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.harbour.bollard import BollardView
from game.kinds.harbour.magnet import MagnetProperties
from game.kinds.harbour.seesaw import SEESAW, SeesawState, SeesawView
from game.kinds.toys.tool import ToolState

MARGIN = 20.0  # px short of the magnet's reach
_POUND_TIME = 0.55  # s from a jump until its pound lands
_BOARDS_WITHIN = 215.0  # px from a raft's middle


class Zip(TaskAt, frozen=True, tag="zip"):
    """Gets to the bollard with the magnet, by way of any others."""

    magnet: str = ""  # which it takes first, if it has none

    def play(self, bot: Bot) -> Play:
        while self.magnet and not bot.pilot.me.tool and bot.is_lying(self.magnet):
            yield from bot.use(self.magnet)
        while (post := bot.thing(self.at)) and magnet_held(bot.pilot) and not is_beside(bot.pilot, post):
            yield from zip_toward(bot.pilot, post)


class Relay(TaskAt, frozen=True, tag="relay"):
    """Shares one magnet. Whoever has it zips up to the bollard `to`, and sends it back by the see-saw `by`."""

    to: str
    by: str
    post: str  # where the other waits for it
    raft: str = ""  # a moving platform, which the other boards from `post` to catch it

    expects: ClassVar = {"by": SeesawView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (
            (magnet := bot.thing(self.at))
            and (post := bot.thing(self.to))
            and (seesaw := bot.thing(self.by, SeesawView))
        ):
            is_up, is_at_rest = (
                pilot.me.floor >= post.z,
                magnet.state == ToolState.RESTING and seesaw.state == SeesawState.READY,
            )
            if is_up and pilot.partner.floor >= post.z:
                return
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif pilot.me.tool:
                yield from bot.use(self.by) if is_up else zip_toward(pilot, post)
            elif is_at_rest and is_up and magnet.z >= post.z:
                yield from pilot.settle_at(pedal_of(seesaw))
                if not self.raft or (yield from self._is_time_to_throw(bot, seesaw)):
                    yield from pilot.pound()
                    yield from pilot.rest(0.3)
            elif is_at_rest and not is_up and magnet.z < post.z:
                yield from bot.until(lambda: not bot.is_in_state(self.at, ToolState.RESTING), bot.use(self.at))
                yield AT_REST
            elif not is_up and self.raft and pilot.partner.floor >= post.z:
                yield from self._ride(bot)
            else:
                if not is_up:
                    yield from pilot.go(bot.place(self.post), 3 * NEAR)
                yield AT_REST

    def _is_time_to_throw(self, bot: Bot, seesaw: SeesawView) -> Generator[Command, None, bool]:
        """Watches the raft for a moment, to tell whether it will bring the partner to the ring with the magnet."""
        pilot, about = bot.pilot, SEESAW.properties_in(bot.pilot.level, seesaw.id)
        was, tick = bot.place(self.raft), pilot.frame.tick
        yield from pilot.rest(0.1)
        (x, y), ring = bot.place(self.raft), pilot.level.objects[about.to]
        lead = ticks(about.seconds + _POUND_TIME) / max(1, pilot.frame.tick - tick)
        due = x + (x - was[0]) * lead, y + (y - was[1]) * lead
        is_aboard = math.dist((pilot.partner.x, pilot.partner.y), (x, y)) < 2 * NEAR
        return is_aboard and math.dist(due, (ring.x, ring.y)) < NEAR

    def _ride(self, bot: Bot) -> Play:
        pilot, (x, y), post = bot.pilot, bot.place(self.raft), bot.place(self.post)
        if math.dist(pilot.place, (x, y)) < 2 * NEAR:
            yield Command.of(pilot.stick_to_stop_at((x, y)) if math.dist(pilot.place, (x, y)) > NEAR / 2 else (0, 0))
        elif math.dist(pilot.place, post) > NEAR / 2:
            yield from pilot.settle_at(post)
            yield AT_REST
        elif math.dist(post, (x, y)) < _BOARDS_WITHIN:
            yield Command.of(pilot.way_to((x, y)), hold=Button.JUMP)
            while not pilot.is_grounded and pilot.me.state is not MoveState.KNOCKED_OUT:
                is_short = pilot.me.vz < -120 and pilot.me.ground == "hot" and pilot.me.state is MoveState.FALLING
                yield Command.of(pilot.stick_to_stop_at(bot.place(self.raft)), hold=0 if is_short else Button.JUMP)
                if is_short:
                    yield Command.of(pilot.way_to(bot.place(self.raft)), hold=Button.JUMP)
        else:
            yield AT_REST

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


def magnet_held(pilot: Pilot) -> MagnetProperties | None:
    """Returns the properties of the duck's tool, if that is a magnet."""
    properties = pilot.level.objects[pilot.me.tool].properties if pilot.me.tool else None
    return properties if isinstance(properties, MagnetProperties) else None


def is_beside(pilot: Pilot, post: ThingView) -> bool:
    return pilot.is_grounded and apart(pilot.me, post) < 150 and pilot.me.z >= post.z


def zip_toward(pilot: Pilot, goal: ThingView) -> Play:
    me, magnet = pilot.me, magnet_held(pilot)
    if not magnet:
        yield AT_REST
        return
    onward = [post for post in pilot.every(BollardView) if apart(post, goal) < apart(me, goal) - NEAR]
    post = min((post for post in onward if not is_beside(pilot, post)), key=lambda post: apart(me, post), default=goal)
    reach = magnet.reach - MARGIN
    if not pilot.is_grounded:
        yield from pilot.find_feet()
    elif apart(me, post) > reach:
        yield from pilot.go((post.x, post.y), reach)
    else:
        aim = pilot.way_to((post.x, post.y))
        yield Command.of(aim=aim)
        if post.z - me.z > magnet.climb:
            yield from spring_up(pilot)
        for _ in range(3):
            yield Command.of(aim=aim, hold=Button.SPRAY)
        while pilot.me.riding:
            yield AT_REST
