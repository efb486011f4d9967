"""A duck's jet of water: where it is aimed, what it meets at its own height, and what that does."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.core.command import Button
from game.core.events import SprayChanged
from game.core.frame import Stream
from game.core.geometry import Located, along, apart, bearing, turn_between
from game.core.maths import clamp
from game.core.moves import FREE_BEAKED
from game.core.projection import meant_bearing
from game.sim.duck.duck import Duck

if TYPE_CHECKING:
    from game.sim.world import World

_DRIP, _CREST = 30.0, 10.0  # px that the jet reaches below and above its middle
_BOBBER_RADIUS = 60.0
_HIGHEST_AIM = 90.0  # px above a target's foot


class _Aim(NamedTuple):
    angle: float
    distance: float
    height: float
    down_by: float = 1.0  # share of the distance at which the jet has come to that height
    target: Located | None = None


def spray(duck: Duck, world: "World") -> None:
    is_free = world.things[duck.riding].lets_riders_spray if duck.riding else duck.state in FREE_BEAKED
    on = duck.command.holds(Button.SPRAY) and is_free and not (duck.burdened or duck.tool)
    if on != (duck.stream is not None):
        world.tub.events.append(SprayChanged(duck.player, on))
    duck.stream = _jet(duck, _aim(duck, world), world) if on else None

    angler = world.duck(duck.player.partner).angler
    if angler and angler.struggle:
        reach = world.tub.tuning.fishing.help_radius
        angler.struggle.helped = duck.stream is not None and apart(duck.stream, angler) <= reach


def _aim(duck: Duck, world: "World") -> _Aim:
    """Aim straight ahead or with the right stick, and then snap to the likeliest target near that line."""
    rules, angle = world.tub.tuning.spray, duck.aim
    slack = rules.assist_aimed if duck.command.is_aiming else rules.assist_ahead
    found = _likeliest(duck, angle, slack, world)
    if not found and duck.assists.aim_help:  # tried second, so that it never pulls the jet off what a player points at
        found = _likeliest(duck, angle, slack * world.tub.tuning.assists.aim_widening, world)
    return found or _Aim(angle, rules.range, world.tub.water)


def _likeliest(duck: Duck, angle: float, slack: float, world: "World") -> _Aim | None:
    rules, best, best_score = world.tub.tuning.spray, None, 0.0
    for target, radius, height, aim_priority in _targets_ahead(duck, angle, world):
        distance, toward = apart(duck, target), bearing(duck, target)
        meant = meant_bearing(angle, duck, target, height - duck.z - rules.beak_height)
        miss = abs(turn_between(angle, meant)) / (slack + math.atan2(radius, distance))
        if miss < 1 and (score := aim_priority * (2 - miss - distance / rules.range / 2)) > best_score:
            length, edge = clamp(distance, 1.0, rules.range), distance - radius - rules.width
            best, best_score = _Aim(toward, length, height, max(0.1, edge / length), target), score
    return best


def _targets_ahead(duck: Duck, angle: float, world: "World") -> Iterator[tuple[Located, float, float, float]]:
    """Yield each target that is in range, and ahead on the map or in the picture, with its radius, the height to hit it
    at, and its aim priority.
    """
    reach, (cos, sin) = world.tub.tuning.spray.range, (math.cos(angle), math.sin(angle))
    x, y, beak = duck.x, duck.y, duck.z + world.tub.tuning.spray.beak_height
    for thing in world.things.awake:
        if not (solid := thing.solid):
            continue
        distance, radius = math.hypot(dx := thing.x - x, dy := thing.y - y), thing.radius
        is_below = duck.riding and distance < radius  # a jet cannot go straight down
        if distance < reach + radius and not is_below and (aim_priority := thing.aim_priority(duck)):
            height = min(thing.z + (thing.hub_height or _HIGHEST_AIM), solid.top - _CREST)
            if dx * cos + max(dy * sin, (dy - height + beak) * sin) > 0:
                yield thing, radius, height, aim_priority
    if (bobber := world.duck(duck.player.partner).angler) and apart(duck, bobber) < reach + _BOBBER_RADIUS:
        yield bobber, _BOBBER_RADIUS, world.tub.water, 2.0
    if duck.rivalry and duck.rivalry.soaks and apart(duck, rival := world.duck(duck.player.partner)) < reach:
        build = world.tub.tuning.duck
        yield rival, build.radius, rival.z + build.height / 2, 1.0


def _jet(duck: Duck, aim: _Aim, world: "World") -> Stream:
    tuning = world.tub.tuning
    start, end = duck.z + tuning.spray.beak_height, along(duck, aim.angle, aim.distance)
    for share, solid in world.tub.crossed((duck.x, duck.y), end, tuning.spray.width):
        height = start + (aim.height - start) * min(1.0, share / aim.down_by) ** 2
        is_underfoot = solid.top <= duck.z + tuning.duck.step and (not solid.body or solid.id == duck.standing_on)
        is_underfoot |= bool(duck.riding) and solid.id == duck.riding
        is_underfoot |= isinstance(aim.target, Duck) and solid.top <= aim.target.floor
        thing = world.things.get(solid.id)
        is_level = not is_underfoot and solid.bottom < height + _CREST and solid.top > height - _DRIP
        # From a ledge the jet comes down on top of what it is aimed at, however steeply.
        if not is_level and not (thing and thing is aim.target):
            continue
        stop = along(duck, aim.angle, aim.distance * share + tuning.spray.width)
        if not thing:
            return Stream(*stop, height, "wall")
        hits = "mud" if thing.sprayed(duck, (math.cos(aim.angle), math.sin(aim.angle))) else thing.placed.kind
        if thing.hub_height:
            return Stream(thing.x, thing.y + 1, thing.z + thing.hub_height, hits)
        return Stream(*stop, height, hits) if is_level else Stream(*end, solid.top, hits)
    if isinstance(aim.target, Duck):
        return Stream(*end, aim.height, "wall")
    floor = world.tub.floor_at(*end)
    return Stream(*end, floor, "wall" if floor > world.tub.water else "water")
