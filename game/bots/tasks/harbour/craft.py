"""How a bot moves a sponge or a tug to its berth."""

import math
from functools import partial
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import CELL, WALL, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import TaskAt
from game.bots.tasks.harbour.magnet import magnet_held
from game.core.command import AT_REST, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import Located, along, apart, bearing
from game.kinds.harbour.craft import CraftProperties
from game.kinds.harbour.sponge import SpongeView
from game.kinds.harbour.tug import TugView
from game.kinds.toys.adrift import AdriftState, AdriftView

ADRIFT = (AdriftState.AFLOAT, AdriftState.HOME)
_ARRIVED = 90.0  # px
_ASTERN = 190  # px from a float's middle, at the least
_ASIDE = (0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9)  # radians by which a push may be out of line, if it has to be


class Shove(TaskAt, frozen=True, tag="shove"):
    """Sprays a sponge or tug, or pulls it with the magnet, to its berth or as far as `to`."""

    to: str = ""

    expects: ClassVar = {"at": SpongeView | TugView}

    def play(self, bot: Bot) -> Play:
        pilot, berth = bot.pilot, berth_of(bot, self.at)
        goal = bot.placed(self.to) if self.to else berth
        while (craft := adrift(bot, self.at)) and apart(craft, berth) > apart(goal, berth):
            if self.to and (apart(craft, goal) < _ARRIVED or craft.state == AdriftState.HOME):
                return
            way = bearing(craft, goal) + (0 if pilot.me.tool else math.pi)
            stand = next(filter(None, (_somewhere_to_stand(pilot, craft, way + aside) for aside in _ASIDE)), None)
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif not stand:
                yield AT_REST
            elif math.dist(stand, (pilot.me.x, pilot.me.y)) < _ARRIVED:
                yield pilot.spray_at(craft, pilot.stick_to_stop_at(stand))
            else:
                yield from bot.until(partial(_has_moved, bot, craft), pilot.go(stand, CELL))
                yield Command.of(pilot.stick_to_stop_at(stand))

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,) if self.to else ()


def berth_of(bot: Bot, name: str) -> Located:
    properties = bot.placed(name).properties
    assert isinstance(properties, CraftProperties)
    return bot.pilot.level.objects[properties.berth]


def adrift(bot: Bot, name: str) -> AdriftView | None:
    """Returns the craft's view, unless it is moored or gone."""
    return craft if (craft := bot.thing(name, AdriftView)) and craft.state in ADRIFT else None


def _has_moved(bot: Bot, craft: ThingView) -> bool:
    now = bot.pilot.frame.things.get(craft.id)
    return not now or apart(now, craft) > _ARRIVED


def _somewhere_to_stand(pilot: Pilot, craft: ThingView, way: float) -> Vec | None:
    reach = magnet.reach - NEAR if (magnet := magnet_held(pilot)) else pilot.tuning.spray.range
    for distance in range(_ASTERN, int(reach), CELL // 2):
        ground = pilot.grid[cell_at(*along(craft, way, distance))]
        further = pilot.grid[cell_at(*(spot := along(craft, way, distance + CELL)))]
        if ground is WALL:
            return None
        if all(g.firm and not g.hot and g.height < craft.z + NEAR for g in (ground, further)):
            return spot
    return None
