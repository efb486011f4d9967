"""Errands that are one half of something that takes both."""

import math

from game.bots.nav.grid import WALL, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.core.command import AT_REST, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import apart
from game.core.moves import UPRIGHT, MoveState


class Hold(Task, frozen=True, tag="hold"):
    """Stay on it."""

    at: str
    until: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(bot.hold(self.at), self.until)


class Spray(Task, frozen=True, tag="spray"):
    """Keep spraying it."""

    at: str
    until: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(bot.spray(self.at), self.until)


class Push(Task, frozen=True, tag="push"):
    """Spray a float whenever the partner is on it."""

    at: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._push(bot))

    def _push(self, bot: Bot) -> Play:
        pilot = bot.pilot
        post = pilot.me.x, pilot.me.y
        while raft := bot.thing(self.at):
            yield from pilot.go(post, NEAR)
            is_aboard = pilot.partner.ground == raft.look and pilot.partner.state is MoveState.IDLE
            yield pilot.spray_at(raft) if is_aboard else Command.of(pilot.stick_to_stop_at(post))


class Ride(Task, frozen=True, tag="ride"):
    """Board a float and get off at `to`."""

    at: str
    to: str

    def play(self, bot: Bot) -> Play:
        pilot, shore, home = bot.pilot, bot.place(self.to), bot.placed(self.at)
        jump = pilot.tuning.paddle.run_speed * 0.75
        while (raft := bot.thing(self.at)) and (
            math.dist((pilot.me.x, pilot.me.y), shore) > jump or not _is_ashore(pilot, raft)
        ):
            if pilot.me.ground == raft.look and pilot.is_grounded:
                landing = _landing_near(pilot, shore)
                if math.dist((pilot.me.x, pilot.me.y), landing) < jump:
                    yield from pilot.leap_to(landing, flutter=True)
                    if _is_ashore(pilot, raft):
                        yield from pilot.go(shore, NEAR)
                else:
                    is_steady = apart(pilot.me, raft) < raft.radius * 0.6
                    yield AT_REST if is_steady else Command.of(pilot.stick_to_stop_at((raft.x, raft.y)))
            elif pilot.is_grounded and apart(raft, home) < NEAR:
                yield from pilot.go((raft.x, raft.y), jump)
                yield from pilot.leap_to((raft.x, raft.y))
            else:
                yield AT_REST


def _is_ashore(pilot: Pilot, raft: ThingView) -> bool:
    return pilot.is_grounded and pilot.me.ground not in (raft.look, "hot")


def _landing_near(pilot: Pilot, shore: Vec) -> Vec:
    """The nearest firm ground that is about as far on as the shore is."""
    me = pilot.me
    across = abs(shore[0] - me.x) > abs(shore[1] - me.y)
    straight_on = (shore[0], me.y) if across else (me.x, shore[1])
    ground = pilot.grid[cell_at(*straight_on)]
    return straight_on if ground.firm and not ground.hot and ground is not WALL else shore


class Launch(Task, frozen=True, tag="launch"):
    """Pound there whenever the partner waits nearby."""

    at: str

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


class Fly(Task, frozen=True, tag="fly"):
    """Wait there to be launched, and come down at `to`."""

    at: str
    to: str

    def play(self, bot: Bot) -> Play:
        pilot, start, landing = bot.pilot, bot.place(self.at), bot.place(self.to)
        top = pilot.grid[cell_at(*landing)].height
        while not (pilot.is_grounded and pilot.me.z >= top):
            yield from bot.until(lambda: pilot.me.state is MoveState.HIGH_JUMPING, pilot.settle_at(start))
            while pilot.me.state in UPRIGHT:
                yield AT_REST
            yield from pilot.fly_to(landing)


TASKS = listed(Hold, Spray, Push, Ride, Launch, Fly)
