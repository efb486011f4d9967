"""In a contest that allows it, a duck that its rival has sprayed for long enough is thrown off its feet."""

import math
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.command import TICK, ticks
from game.core.geometry import apart, bearing
from game.core.moves import FREE_BEAKED, MoveSet, MoveState
from game.kinds.games.contest import ContestProperties
from game.sim.duck.duck import Duck
from game.sim.duck.machine import enter
from game.sim.duck.steering import leap

if TYPE_CHECKING:
    from game.sim.world import World

_DOWNHILL = 0.55  # share of its force that a jet has on a lower duck, so that high ground can always be taken


class Soaking(Struct):
    share: float = 0.0
    safe_until: int = 0

    def tick(self, duck: Duck, contest: ContestProperties, world: "World") -> bool:
        """Wet the duck or dry it by one tick. Return whether it was thrown."""
        tub, rival, rules = world.tub, world.duck(duck.player.partner), world.tub.tuning.contest
        is_exposed = tub.tick >= self.safe_until and duck.state in FREE_BEAKED
        if not (is_exposed and rival.stream and apart(rival.stream, duck) <= rules.soak_width):
            self.share = max(0.0, self.share - rules.drying * TICK)
            return False
        force = rival.strength / duck.strength * (_DOWNHILL if rival.floor > duck.floor else 1)
        self.share = min(1.0, self.share + force * TICK / contest.soaks)
        if self.share < 1 or duck.move_set is not MoveSet.STANDARD:
            return False
        self.share, self.safe_until = 0.0, tub.tick + ticks(rules.soak_rest)
        enter(duck, MoveState.DIVING, tub)  # which cannot be steered
        leap(duck, rules.throw_height, tub.tuning.air.gravity)
        duck.facing = away = bearing(rival, duck)
        duck.vx, duck.vy = math.cos(away) * contest.throws, math.sin(away) * contest.throws
        return True
