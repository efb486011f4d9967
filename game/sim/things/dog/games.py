"""The rounds of a fight that are games. Each duck has half of the patch to earn, so neither wins one alone."""

import math
from typing import TYPE_CHECKING

import shapely

from game.content.tables.tuning import Opening
from game.core.command import TICK
from game.core.frame import Subject
from game.core.geometry import along, apart
from game.core.moves import MoveState
from game.kinds.dog.attacks import PEEK
from game.kinds.dog.dog import DogState
from game.sim.duck.duck import Duck

if TYPE_CHECKING:
    from game.sim.things.dog.dozer import Dozer

_BOUND_TIME, _HIDING_PLACE = 0.8, 0.7  # s, and the share of his leash at which he hides
_RETHROW = 0.6  # s after a throw before the squeaker can be thrown again, which is its time in the air


class Game:
    def take_turn(self, dozer: "Dozer") -> bool:
        """Do what he does in place of chasing between two attacks. Return whether there is such a thing."""
        return False

    def tick(self, dozer: "Dozer") -> bool:
        """Return whether the game has played this tick for him."""
        return False

    def washes(self, dozer: "Dozer", duck: Duck) -> bool:
        return False

    def quacked(self, dozer: "Dozer", duck: Duck) -> None:
        pass


class Skipping(Game):
    """He spins his own mud off, for as long as the ducks skip over it. The `sweep` attack counts the jumps."""


class Statues(Game):
    """He bounds off and hides his eyes, and can be washed until he looks up. The `peek` attack catches whoever is not
    still.
    """

    def take_turn(self, dozer: "Dozer") -> bool:
        spots = [along(dozer.placed, step * math.tau / 8, dozer.leash * _HIDING_PLACE) for step in range(8)]
        dozer.aim = max(spots, key=lambda spot: min(math.dist(spot, (it.x, it.y)) for it in dozer.world.ducks))
        dozer.angle = math.atan2(dozer.aim[1] - dozer.y, dozer.aim[0] - dozer.x)
        dozer.become(DogState.BOUNDING, _BOUND_TIME)
        return True

    def tick(self, dozer: "Dozer") -> bool:
        if dozer.state == DogState.BOUNDING:
            dozer.leap()
            for duck in dozer.world.ducks:
                dozer.world.hud.keep_in_view(duck.player, Subject(*dozer.aim, dozer.z, dozer.radius, 2 * dozer.radius))
            if dozer.is_due:
                dozer.become(DogState.HIDING, dozer.tub.rng.uniform(*dozer.rules.hiding_time))
            return True
        if dozer.state == DogState.HIDING and dozer.is_due:
            dozer.attack = PEEK.name
            dozer.become(DogState.PEEK_WINDUP, dozer.rules.windup_time * dozer.phase.haste * dozer.mercy)
        return dozer.state == DogState.HIDING

    def washes(self, dozer: "Dozer", duck: Duck) -> bool:
        return dozer.state in (DogState.HIDING, DogState.PEEK_WINDUP)


class Piggy(Game):
    """He is after whoever has the squeaker, and a quack throws it to the other.

    If it flies over him he sits and stares, and the duck that threw it can wash him.
    """

    def quacked(self, dozer: "Dozer", duck: Duck) -> None:
        catcher = dozer.world.duck(duck.player.partner)
        is_in_the_air = (dozer.tub.tick - dozer.thrown_at) * TICK < _RETHROW
        if duck.player is not dozer.chased or is_in_the_air or catcher.state is MoveState.KNOCKED_OUT:
            return
        dozer.chased, dozer.thrown_at = catcher.player, dozer.tub.tick
        flight = shapely.LineString([(duck.x, duck.y), (catcher.x, catcher.y)])
        is_over_him = flight.distance(shapely.Point(dozer.x, dozer.y)) < dozer.rules.piggy_reach
        is_between = max(apart(dozer, duck), apart(dozer, catcher)) < apart(duck, catcher)
        if dozer.state == DogState.STARING:
            dozer.become(DogState.PANTING)
        elif is_over_him and is_between and dozer.state != DogState.SHAKING:
            dozer.become(DogState.STARING, dozer.rules.staring_time)

    def washes(self, dozer: "Dozer", duck: Duck) -> bool:
        return dozer.state == DogState.STARING and duck.player is not dozer.chased


GAMES: dict[Opening, Game] = {"skipping": Skipping(), "statues": Statues(), "piggy": Piggy()}
