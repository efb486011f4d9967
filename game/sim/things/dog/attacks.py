"""Dozer's attacks in a fight. Each shows as a Mark on the floor, and each is avoided in its own way."""

import itertools
import math
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from game.content.tables.tuning import DozerTuning
from game.core.command import TICK
from game.core.frame import Mark
from game.core.geometry import along, apart, approached, bearing, turn_between
from game.core.maths import clamp
from game.core.moves import LOW, MoveState
from game.kinds.dog import attacks
from game.kinds.dog.attacks import Attack
from game.kinds.dog.dog import DogState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.things.dog.dog import in_wedge

if TYPE_CHECKING:
    from game.sim.things.dog.dozer import Dozer

_STING = 8 * TICK  # s for which a slam or a lick can catch a duck
_WAVE_WIDTH = 20.0  # px either side of a crest, or of the sweep
_GRACE = 0.4  # s at the start of a lasting attack in which it catches nobody
_SHORTEST_CHARGE, _TIGHTEST_LAP = 200.0, 320.0  # px
_FORFEIT = 0.2  # share of the patch that a duck loses if he sees it move
_JAWS = 50.0  # px beyond his body at which a slurp has got its duck


class AttackRules:
    attack: ClassVar[Attack]

    def reach(self, rules: DozerTuning) -> float:
        """Return how near he wants the duck before he winds up."""
        return rules.slam_reach + rules.slam_radius / 2

    def warning_time(self, rules: DozerTuning) -> float:
        return rules.windup_time

    def seconds(self, dozer: "Dozer") -> float:
        return 0.5

    def take_aim(self, dozer: "Dozer", duck: Duck) -> None:
        """Follow the duck. This runs on each tick of the early part of the wind-up."""
        dozer.face(duck, 2)

    def wind_up(self, dozer: "Dozer", duck: Duck) -> None:
        """Run on each tick of the whole wind-up."""

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        raise NotImplementedError

    def marks(self, dozer: "Dozer", warning: float, live: bool) -> list[Mark]:
        return [self.mark(dozer, warning, live)]

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        """Move Dozer on each tick of the strike."""

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        raise NotImplementedError

    def finish(self, dozer: "Dozer") -> None:
        if dozer.is_due:
            dozer.recover()

    def play(self, dozer: "Dozer", chased: Duck) -> None:
        self.move(dozer, chased)
        for mark, duck in itertools.product(self.marks(dozer, 1.0, live=True), dozer.world.ducks):
            if self.catches(dozer, mark, duck):
                dozer.world.hit(duck, mark.attack)
        self.finish(dozer)


class _FromAfar(AttackRules):
    def reach(self, rules: DozerTuning) -> float:
        return math.inf


def _on_crest(mark: Mark, duck: Duck) -> bool:
    return abs(apart(mark, duck) - mark.radius) <= _WAVE_WIDTH


class Slam(AttackRules):
    """He slams a paw down, and no height or depth helps. A duck must be somewhere else, or roll."""

    attack = attacks.SLAM

    def take_aim(self, dozer: "Dozer", duck: Duck) -> None:
        super().take_aim(dozer, duck)
        dozer.aim = approached((dozer.x, dozer.y), (duck.x, duck.y), dozer.rules.slam_reach)

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        return Mark(self.attack.name, *dozer.aim, dozer.rules.slam_radius, warning, live, z=dozer.z)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return dozer.age <= _STING and apart(mark, duck) <= mark.radius


class Flop(AttackRules):
    """He sends out a wave too fast to outswim and too deep to duck under. A duck must jump it."""

    attack = attacks.FLOP

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.wave_reach / dozer.rules.wave_speed

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        crest = dozer.radius + (dozer.rules.wave_reach - dozer.radius) * dozer.progress if live else dozer.radius * 2
        return Mark(self.attack.name, dozer.x, dozer.y, crest, warning, live, z=dozer.z)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return _on_crest(mark, duck) and duck.z - mark.z < dozer.rules.wave_height


class Lick(AttackRules):
    """His tongue sweeps everything above the water. A duck must crouch under it."""

    attack = attacks.LICK

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        rules = dozer.rules
        return Mark(
            self.attack.name,
            dozer.x,
            dozer.y,
            rules.lick_reach,
            warning,
            live,
            dozer.angle,
            rules.lick_spread,
            z=dozer.z,
        )

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return dozer.age <= _STING and in_wedge(mark, duck) and duck.state not in LOW


class Charge(_FromAfar):
    """He runs down a lane to the edge of his ground. A duck must step out of it, and a spill in it floors him."""

    attack = attacks.CHARGE

    def seconds(self, dozer: "Dozer") -> float:
        return math.dist((dozer.x, dozer.y), dozer.aim) / dozer.rules.charge_speed + TICK

    def take_aim(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.face(duck, 4)
        home, off = apart(dozer, dozer.placed), turn_between(dozer.angle, bearing(dozer, dozer.placed))
        to_the_edge = home * math.cos(off) + math.sqrt(max(0.0, dozer.leash**2 - (home * math.sin(off)) ** 2))
        dozer.aim = along(dozer, dozer.angle, max(_SHORTEST_CHARGE, to_the_edge))

    def wind_up(self, dozer: "Dozer", duck: Duck) -> None:
        """Back him down the lane for a run-up."""
        back = along(dozer, dozer.angle, -dozer.fight.speed * TICK)
        if math.dist(back, (dozer.placed.x, dozer.placed.y)) < dozer.leash:
            dozer.wade(back, dozer.fight.speed, dozer.leash)

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        length, width = math.dist((dozer.x, dozer.y), dozer.aim) + dozer.radius, 2 * dozer.radius
        return Mark(self.attack.name, dozer.x, dozer.y, 0, warning, live, dozer.angle, 0, length, width, dozer.z)

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.wade(dozer.aim, dozer.rules.charge_speed, dozer.properties.radius)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return apart(dozer, duck) <= dozer.radius

    def finish(self, dozer: "Dozer") -> None:
        if dozer.slips():
            dozer.become(DogState.SPRAWLED, dozer.rules.open_time)
        else:
            super().finish(dozer)


class Sweep(_FromAfar):
    """He chases his tail, which flings out a rope of mud. Skip over it, each time it comes round."""

    attack = attacks.SWEEP

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.sweep_turns * math.tau / dozer.rules.sweep_speed

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        return Mark(
            self.attack.name, dozer.x, dozer.y, dozer.rules.sweep_reach, warning, live, dozer.angle + math.pi, z=dozer.z
        )

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.angle = math.remainder(dozer.angle - dozer.rules.sweep_speed * TICK, math.tau)
        # He spins back to the middle, so that the rope reaches everywhere.
        dozer.wade((dozer.placed.x, dozer.placed.y), dozer.fight.speed, dozer.leash)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        distance = apart(mark, duck)
        is_on_it = (
            distance <= mark.radius and abs(turn_between(mark.angle, bearing(mark, duck))) * distance < _WAVE_WIDTH
        )
        return dozer.age > _GRACE and is_on_it and duck.z - mark.z < dozer.rules.wave_height

    def marks(self, dozer: "Dozer", warning: float, live: bool) -> list[Mark]:
        rope, count = self.mark(dozer, warning, live), dozer.phase.ropes
        return [replace(rope, angle=rope.angle + number * math.tau / count) for number in range(count)]

    def play(self, dozer: "Dozer", chased: Duck) -> None:
        before = self._turns_to_go(dozer)
        super().play(dozer, chased)
        for duck, was, now in zip(dozer.world.ducks, before, self._turns_to_go(dozer), strict=True):
            is_over_it = not duck.grounded and duck.state is not MoveState.KNOCKED_OUT
            is_in_reach = dozer.state == DogState.SWEEP and apart(dozer, duck) <= dozer.rules.sweep_reach
            if dozer.phase.opening == "skipping" and now > was + 1 and is_over_it and is_in_reach:
                dozer.earn(duck, 1 / dozer.phase.seconds)

    def _turns_to_go(self, dozer: "Dozer") -> list[float]:
        """Return the radians that the next rope has to go to each duck. This leaps up as a rope passes."""
        between = math.tau / dozer.phase.ropes
        return [(dozer.angle + math.pi - bearing(dozer, duck)) % between for duck in dozer.world.ducks]


class Peek(_FromAfar):
    """He looks up, and catches any duck that moves or sprays."""

    attack = attacks.PEEK

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.peek_time

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        return Mark(self.attack.name, dozer.x, dozer.y, 1.6 * dozer.radius, warning, live, z=dozer.z)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        is_fidgeting = duck.command.is_moving or duck.stream is not None
        return dozer.age > _GRACE / 2 and is_fidgeting and apart(dozer.placed, duck) < 1.5 * dozer.properties.radius

    def play(self, dozer: "Dozer", chased: Duck) -> None:
        was_up = [duck for duck in dozer.world.ducks if duck.state is not MoveState.KNOCKED_OUT]
        super().play(dozer, chased)
        for duck in was_up:
            if duck.state is MoveState.KNOCKED_OUT:
                dozer.earn(duck, -_FORFEIT)

    def finish(self, dozer: "Dozer") -> None:
        if dozer.is_due:
            dozer.give_chase()


class Rain(_FromAfar):
    """A shake that throws mud everywhere but on himself. Run in close."""

    attack = attacks.RAIN

    def warning_time(self, rules: DozerTuning) -> float:
        return rules.long_windup_time

    def seconds(self, dozer: "Dozer") -> float:
        return 1.7

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        shelter, reach = dozer.rules.rain_shelter, dozer.rules.rain_reach
        return Mark(self.attack.name, dozer.x, dozer.y, shelter, warning, live, width=reach - shelter, z=dozer.z)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return dozer.age > _GRACE and 0 < apart(mark, duck) - mark.radius < mark.width


class Slurp(AttackRules):
    """He tries to drink the bath, ducks and all. Paddle away, or spray into his mouth until he splutters."""

    attack = attacks.SLURP

    def reach(self, rules: DozerTuning) -> float:
        return rules.slurp_reach * 0.75

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.slurp_time

    def wind_up(self, dozer: "Dozer", duck: Duck) -> None:
        """Back him off first, so that a duck at his nose has time to react."""
        dozer.face(duck)
        if apart(dozer, duck) < dozer.fight.gap:
            dozer.wade(along(dozer, bearing(duck, dozer), dozer.radius), dozer.fight.speed, dozer.leash)

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        reach, spread = dozer.rules.slurp_reach, dozer.rules.slurp_spread
        return Mark(self.attack.name, dozer.x, dozer.y, reach, warning, live, dozer.angle, spread, z=dozer.z)

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.face(duck, 0.4)
        mark = self.mark(dozer, 1.0, live=True)
        for caught in dozer.world.ducks:
            if in_wedge(mark, caught) and caught.state is not MoveState.KNOCKED_OUT:
                shift(caught, dozer.tub, *along(caught, bearing(caught, dozer), dozer.rules.slurp_pull * TICK))

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return dozer.age > 2 * _GRACE and in_wedge(mark, duck) and apart(dozer, duck) < dozer.radius + _JAWS

    def finish(self, dozer: "Dozer") -> None:
        if dozer.mouthful >= 1:
            dozer.become(DogState.SPLUTTERING, dozer.rules.open_time)
        else:
            super().finish(dozer)


class Cannonball(_FromAfar):
    """He leaps on a marked spot, and a surge follows."""

    attack = attacks.CANNONBALL

    def seconds(self, dozer: "Dozer") -> float:
        return 0.9

    def take_aim(self, dozer: "Dozer", duck: Duck) -> None:
        super().take_aim(dozer, duck)
        dozer.aim = approached((dozer.placed.x, dozer.placed.y), (duck.x, duck.y), dozer.leash)

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        return Mark(self.attack.name, *dozer.aim, dozer.rules.cannonball_radius, warning, live, z=dozer.z)

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.leap()

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return dozer.is_due and apart(mark, duck) <= mark.radius

    def finish(self, dozer: "Dozer") -> None:
        if dozer.is_due:
            dozer.strike(attacks.SURGE)


class Surge(AttackRules):
    """This wave is too tall for a plain jump. A duck must crouch under it, or get above it."""

    attack = attacks.SURGE

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.surge_reach / dozer.rules.wave_speed

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        crest = dozer.radius + (dozer.rules.surge_reach - dozer.radius) * dozer.progress
        return Mark(self.attack.name, dozer.x, dozer.y, crest, warning, live, z=dozer.z)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return _on_crest(mark, duck) and duck.state not in LOW and duck.z - mark.z < dozer.rules.surge_height


class Zoomies(_FromAfar):
    """He runs laps on a track through the duck, which must get off it. His `aim` is a place on the track."""

    attack = attacks.ZOOMIES

    def warning_time(self, rules: DozerTuning) -> float:
        return rules.long_windup_time

    def seconds(self, dozer: "Dozer") -> float:
        return dozer.rules.zoomies_time

    def take_aim(self, dozer: "Dozer", duck: Duck) -> None:
        lap = clamp(apart(dozer.placed, duck), _TIGHTEST_LAP, dozer.leash)
        dozer.aim = along(dozer.placed, bearing(dozer.placed, dozer), lap)

    def wind_up(self, dozer: "Dozer", duck: Duck) -> None:
        dozer.wade(dozer.aim, 2 * dozer.fight.speed, math.inf)

    def mark(self, dozer: "Dozer", warning: float, live: bool) -> Mark:
        home = dozer.placed.x, dozer.placed.y
        return Mark(
            self.attack.name, *home, math.dist(home, dozer.aim), warning, live, width=2 * dozer.radius, z=dozer.z
        )

    def move(self, dozer: "Dozer", duck: Duck) -> None:
        lap, speed = self.mark(dozer, 1.0, live=True).radius, dozer.rules.zoomies_speed
        turn = bearing(dozer.placed, dozer) + speed * TICK / lap
        dozer.angle = math.remainder(turn + math.pi / 2, math.tau)
        dozer.wade(along(dozer.placed, turn, lap), speed, math.inf)

    def catches(self, dozer: "Dozer", mark: Mark, duck: Duck) -> bool:
        return apart(dozer, duck) <= dozer.radius


ATTACK_RULES: dict[str, AttackRules] = {
    rules.attack.name: rules()
    for rules in (Slam, Flop, Lick, Charge, Sweep, Peek, Rain, Slurp, Cannonball, Surge, Zoomies)
}
