"""A bot swims to the handiest lily that is not its own, and sprays the next one."""

import heapq

from game.bots.nav.pilot import Pilot
from game.bots.nav.steering import head_for
from game.bots.tactics import Tactics
from game.core.command import Command
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.games.lily_pond import BLOOMS, LILY_POND, LilyView

_TURNING = 50.0  # px that a radian of turning is worth
_CONTESTED = 200.0  # px from the rival, within which a lily is soon lost again


class LilyPondTactics(Tactics):
    kind = LILY_POND

    def compete(self, pilot: Pilot, thing: ThingView) -> Command | None:
        me = pilot.me

        def effort(lily: LilyView) -> float:
            turn = abs(turn_between(me.facing, bearing(me, lily)))
            return apart(me, lily) + _TURNING * turn + max(0.0, _CONTESTED - apart(pilot.partner, lily))

        free = (lily for lily in pilot.every(LilyView) if not (lily.is_guarded and pilot.frame.tick < lily.until))
        wanted = (lily for lily in free if lily.state is not BLOOMS[pilot.player])
        if not (best := heapq.nsmallest(2, wanted, key=effort)):
            return None
        through = along(best[0], bearing(me, best[0]), best[0].radius)
        return head_for(pilot, through, (best[-1].x, best[-1].y))
