"""Lets a duck's spray shove its partner, wherever that can cost the pair nothing."""

from typing import TYPE_CHECKING

from game.core.command import TICK
from game.core.geometry import along, apart, bearing
from game.core.moves import UPRIGHT
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift

if TYPE_CHECKING:
    from game.sim.world import World

_LOOK_AHEAD = 60.0  # px
_MARGIN = 40.0  # px that it is kept from hot water, a current or an edge


def shove(duck: Duck, by: Duck, world: "World") -> None:
    """Only a duck that idles on safe ground moves. One that steers, sprays, rides or sits on a switch holds fast."""
    tub, way = world.tub, bearing(by, duck)
    is_idle = duck.state in UPRIGHT and duck.grounded and not (duck.command.is_moving or duck.command.buttons)
    if not is_idle or duck.standing_on or duck.burdened or world.hud.chased or world.hud.marks or duck.rivalry:
        return
    ahead = along(duck, way, _LOOK_AHEAD)
    is_level = tub.footing(*ahead, duck.z + 1, _MARGIN) == duck.z
    if not is_level or any(touch.solid.flow for touch in tub.touching(*ahead, _MARGIN)):
        return
    posts = (thing for thing in world.things.awake if thing.kind.can_be_stood_on)
    if not any(apart(duck, post) < post.radius + _MARGIN for post in posts):
        shift(duck, tub, *along(duck, way, tub.tuning.reactions.shove_speed * TICK))
