"""How one bot tows a tug while the other rides it, and how two spray one along."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, Ground, Obstacle, ObstacleRule, cell_at, grounds_between, middle
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import TaskAt
from game.bots.tasks.harbour.craft import adrift, berth_of
from game.bots.tasks.harbour.magnet import MARGIN, is_beside, magnet_held, zip_toward
from game.content.level import Level
from game.core.command import AT_REST, Command, Vec, ticks
from game.core.geometry import along, apart, bearing, turn_between
from game.core.maths import clamp
from game.kinds.harbour.bollard import BollardView
from game.kinds.harbour.sponge import SpongeView
from game.kinds.harbour.tug import TugView
from game.kinds.toys.adrift import AdriftState, AdriftView
from game.kinds.toys.mud import MudState, MudView

_ASTERN = (190.0, 140.0, 260.0)  # px from a tug's middle at which to spray it, the best first
_ABREAST = 0.3  # radians to either side


class Tow(TaskAt, frozen=True, tag="tow"):
    """Pulls the tug to its berth with the magnet while the partner is aboard, and zips ahead between bollards."""

    expects: ClassVar = {"at": SpongeView | TugView}

    def play(self, bot: Bot) -> Play:
        pilot, berth = bot.pilot, berth_of(bot, self.at)
        while (tug := adrift(bot, self.at)) and (magnet := magnet_held(pilot)):
            reach = magnet.reach
            posts = sorted(pilot.every(BollardView), key=lambda post: apart(post, tug))
            if not posts:
                return
            post = min(
                (post for post in posts if apart(post, tug) < reach + MARGIN),
                key=lambda post: apart(post, berth),
                default=posts[0],
            )
            is_shut_off = any(mud.state == MudState.DIRTY and apart(mud, tug) < reach for mud in pilot.every(MudView))
            is_onward = apart(posts[0], berth) < apart(tug, berth) + 2 * NEAR
            if is_shut_off and is_onward and apart(posts[0], tug) < reach / 2:
                post = posts[0]
            if not is_beside(pilot, post):
                yield from zip_toward(pilot, post)
            else:
                yield pilot.spray_at(tug) if pilot.partner.ground == tug.look else AT_REST


class Skipper(TaskAt, frozen=True, tag="skipper"):
    """Rides the tug without the magnet until it moors, and washes away any mud in range.

    At a helm, it steers by way of `via` to the berth.
    """

    via: tuple[str, ...] = ()

    def play(self, bot: Bot) -> Play:
        pilot, home = bot.pilot, bot.placed(self.at)
        while (tug := adrift(bot, self.at)) and not pilot.me.tool:
            if pilot.me.riding == tug.id:
                yield self._steer(bot, tug)
            elif not pilot.is_grounded:
                yield from pilot.find_feet()
            elif isinstance(tug, TugView) and tug.is_anchored:
                is_in_reach = (
                    pilot.me.ground == tug.look or apart(tug, home) < NEAR or not pilot.grid[cell_at(tug.x, tug.y)].hot
                )
                if is_in_reach:
                    yield from bot.until(lambda: bool(pilot.me.riding), bot.use(self.at))
                yield from pilot.rest(0.1)
            elif pilot.me.ground == tug.look:
                stick = (
                    pilot.stick_to_stop_at((tug.x, tug.y)) if apart(pilot.me, tug) > 0.7 * tug.radius else (0.0, 0.0)
                )
                yield _wash(pilot, stick)
            elif apart(tug, home) < NEAR:
                yield from pilot.go((tug.x, tug.y), 200)
                yield from pilot.leap_to((tug.x, tug.y))
            else:
                yield AT_REST

    def _steer(self, bot: Bot, tug: AdriftView) -> Command:
        berth = berth_of(bot, self.at)
        ahead = (mark for mark in map(bot.placed, self.via) if apart(mark, berth) < apart(tug, berth) - NEAR / 2)
        mark = next(ahead, berth)
        return _wash(bot.pilot, bot.pilot.way_to((mark.x, mark.y)))

    @property
    def seat(self) -> str:
        return self.at


class Chauffeur(TaskAt, frozen=True, tag="chauffeur"):
    """Sprays the tug from astern by way of `via`, from the side that makes up for the partner's jet."""

    via: tuple[str, ...] = ()

    expects: ClassVar = {"at": TugView}

    def play(self, bot: Bot) -> Play:
        pilot, berth = bot.pilot, berth_of(bot, self.at)
        while tug := adrift(bot, self.at):
            ahead = (mark for mark in map(bot.placed, self.via) if apart(mark, berth) < apart(tug, berth) - NEAR / 2)
            astern = bearing(next(ahead, berth), tug)
            mine, theirs = (turn_between(astern, bearing(tug, duck)) for duck in (pilot.me, pilot.partner))
            side = 1 if (mine, pilot.player) > (theirs, pilot.player.partner) else -1
            aside = side * clamp(abs(theirs) * bool(pilot.partner.stream), _ABREAST, 2 * _ABREAST)
            spots = (along(tug, astern + turn, out) for turn in (aside, 0, -aside, 2 * aside) for out in _ASTERN)
            stand = next((spot for spot in spots if _is_cool_water(pilot, spot)), along(tug, astern, _ASTERN[0]))
            is_clear = not any(ground.hot for ground in grounds_between(pilot.grid, pilot.place, stand))
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif is_clear and math.dist(pilot.place, stand) < 1.5 * NEAR:
                yield pilot.spray_at(tug, pilot.stick_to_stop_at(stand))
            else:
                yield from islice(pilot.go(stand, NEAR / 2), ticks(0.3))
                yield Command.of(pilot.stick_to_stop_at(stand)) if is_clear else AT_REST


def _is_cool_water(pilot: Pilot, spot: Vec) -> bool:
    ground = pilot.grid[cell_at(*spot)]
    return ground is not WALL and not ground.hot and ground.height <= pilot.tuning.duck.step


def _wash(pilot: Pilot, stick: Vec) -> Command:
    heaps = (mud for mud in pilot.every(MudView) if mud.state == MudState.DIRTY)
    mud = next((mud for mud in heaps if apart(mud, pilot.me) < pilot.tuning.spray.range + mud.radius), None)
    return pilot.spray_at(mud, stick) if mud else Command.of(stick)


def _obstacles(tug: TugView, level: Level) -> Iterator[Obstacle]:
    if tug.state == AdriftState.MOORED:
        deck = Ground(tug.z + level.tables.floats[tug.look].top)
        yield Obstacle(deck, middle(cell_at(tug.x, tug.y)), tug.radius / 2)


OBSTACLES = ObstacleRule(TugView, _obstacles)
