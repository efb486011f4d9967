"""A bot gets behind a float, and sprays it toward its own net."""

import math

from game.bots.nav.pilot import Pilot
from game.bots.nav.steering import head_for
from game.bots.tactics import Tactics
from game.core.command import Command
from game.core.frame import ThingView
from game.core.geometry import Located, along, apart, bearing, turn_between
from game.kinds.games.goal_net import GOAL_NET, GoalNetView
from game.kinds.toys.float import FloatView

_BEHIND = 150.0  # px
_LINED_UP = 0.75  # radians
_CIRCLING = 1.0  # radians round the float that it looks ahead


class GoalNetTactics(Tactics):
    kind = GOAL_NET

    def compete(self, pilot: Pilot, thing: ThingView) -> Command | None:
        me, floats = pilot.me, [_where_next(toy, pilot) for toy in pilot.every(FloatView)]
        if not (isinstance(thing, GoalNetView) and thing.player is pilot.player and floats):
            return None
        ball = min(floats, key=lambda toy: math.dist(pilot.place, along(toy, bearing(thing, toy), _BEHIND)))
        now = bearing(ball, me)
        off = turn_between(now, bearing(thing, ball))
        spot = along(ball, now + max(-_CIRCLING, min(_CIRCLING, off)), _BEHIND)
        has_a_shot = abs(off) < _LINED_UP and apart(me, ball) < pilot.tuning.spray.range
        return head_for(pilot, spot, (ball.x, ball.y) if has_a_shot else None)


def _where_next(toy: FloatView, pilot: Pilot) -> Located:
    """Returns the float or, if it is in a net, the place to which it will come back."""
    is_caught = any(apart(toy, net) < net.radius for net in pilot.every(GoalNetView))
    return pilot.level.objects.get(toy.id, toy) if is_caught else toy
