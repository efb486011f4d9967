"""How a bot keeps out of Dozer's way, whichever kind he is."""

import math

from game.bots.nav.grid import WALL, cell_at
from game.bots.nav.pilot import Pilot
from game.core.command import Vec
from game.core.frame import Mark, ThingView
from game.core.geometry import along, turn_between
from game.kinds.dog import attacks

_LOOK = 130.0  # px ahead, in choosing where to swim
_BERTH = 70.0  # px that it likes between itself and a mark


def footwork(pilot: Pilot, dozer: ThingView, post: Vec | None = None) -> Vec:
    """Makes for the `post` or else circles him at a safe distance, away from marks, walls and the partner."""
    me, home = pilot.me, pilot.level.objects[dozer.id]
    wanted = dozer.radius + pilot.tuning.spray.range * (0.6 if pilot.frame.chased is pilot.player else 0.55)

    def discomfort(angle: float) -> float:
        spot = along(me, angle, _LOOK)
        ground = pilot.grid[cell_at(*spot)]
        if post:
            cost = math.dist(spot, post) + 3 * max(0.0, dozer.radius + _BERTH - math.dist(spot, (dozer.x, dozer.y)))
        else:
            cost = abs(math.dist(spot, (dozer.x, dozer.y)) - wanted) + 0.3 * math.dist(spot, (home.x, home.y))
            cost -= 0.25 * math.dist(spot, (pilot.partner.x, pilot.partner.y))
        cost += 2000 * (ground is WALL or ground.hot or not ground.firm)
        cost += 25 * abs(turn_between(angle, math.atan2(me.vy, me.vx)))
        return cost + 6 * sum(max(0.0, _peril(mark, spot)) for mark in pilot.frame.marks)

    angle = min((step * math.tau / 16 for step in range(16)), key=discomfort)
    return math.cos(angle), math.sin(angle)


def _peril(mark: Mark, spot: Vec) -> float:
    """Returns how many px inside a mark a place is, for the marks that are dodged by being elsewhere."""
    dx, dy = spot[0] - mark.x, spot[1] - mark.y
    out = math.hypot(dx, dy)
    match mark.attack:
        case attacks.SLAM.name | attacks.POUNCE.name | attacks.CANNONBALL.name:
            return mark.radius + _BERTH - out
        case attacks.RAIN.name:
            return out + _BERTH - mark.radius
        case attacks.ZOOMIES.name:
            return mark.width / 2 + _BERTH - abs(out - mark.radius)
        case attacks.CHARGE.name if mark.warning > 0.35 and dx * math.cos(mark.angle) + dy * math.sin(mark.angle) > 0:
            return mark.width / 2 + _BERTH - abs(dy * math.cos(mark.angle) - dx * math.sin(mark.angle))
    return 0.0
