"""How high and how far a duck gets with the tuning, measured in an empty tub.

The envelope holds the plain running jumps, which take a few ms to measure. The arcs are the outer bound that the best
timing gives. They take about ten times as long, so they are only measured for `check`.
"""

import bisect
import copy
import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.content.jump_envelope import Jump, JumpEnvelope
from game.content.level import SKY, Level
from game.content.tables.tuning import Tuning
from game.core.command import TICK, Button, Command, Player, Vec
from game.core.moves import MoveSet, MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import advance, send
from game.sim.jumps.flight import TECHNIQUES, fly, running_jump
from game.sim.physics import Tub

_SIDE = 60_000  # px of empty tub
_START = 2000.0  # px east, south and up
_DROP = 300.0  # px below the take-off to which a flight is followed
_FLUTTER_EVERY = 4  # ticks between the moments tried
_GRACE = 1.03  # covers the moments in between

_ON, _JUMP, _CROUCH = (Command.of((1, 0), hold=buttons) for buttons in (0, Button.JUMP, Button.CROUCH))


@dataclass(frozen=True, eq=False)
class Arc:
    """The best that one kind of take-off gives, with any flutter and dive."""

    rises: list[float]  # ascending
    widths: list[float]  # the furthest at which a top that much higher is still made
    glide: float  # px across for each px down, below the lowest rise

    @property
    def apex(self) -> float:
        return self.rises[-1]

    def across(self, rise: float) -> float:
        """For a rise up to the apex."""
        return self.widths[bisect.bisect_left(self.rises, rise)] + max(0.0, self.rises[0] - rise) * self.glide

    def or_from(self, lift: float, roam: float) -> "Arc":
        """This, or the same from so much higher and further out."""
        own = np.array([self.widths, self.rises]).T
        widths, rises = _outermost(np.concatenate([own, own + np.array([roam, lift])])).T
        return Arc(rises.tolist(), widths.tolist(), self.glide)


@dataclass(frozen=True)
class Arcs:
    hop: Arc  # out of goo
    jump: Arc  # a jump or a high jump
    launch: Arc  # those, or a partner's pound


# Ducks who are flown cross any water and get onto any top, so they need no leaps, and only walls and doors count.
_FLOWN = Arc([SKY / 2], [0.0], 0.0)
FLYING = Arcs(_FLOWN, _FLOWN, _FLOWN)


_envelopes: dict[Tuning, JumpEnvelope] = {}


def measure_envelope(level: Level) -> JumpEnvelope:
    """Returns the envelope of the level's tuning. Each tuning is measured once."""
    tuning = level.tables.tuning
    if tuning not in _envelopes:
        tub = _empty_tub(level)

        def measure(technique: str, move_set: MoveSet = MoveSet.STANDARD) -> Jump:
            duck = Duck(Player.DUSTIN, _START, _START, tub.water, (0, 0, 0), facing=0.0, move_set=move_set)
            path = running_jump(duck, tub, TECHNIQUES[technique])
            return Jump(path.rise, path.length)

        hop = measure("jump", MoveSet.LIMITED)
        _envelopes[tuning] = JumpEnvelope(hop, measure("jump"), measure("high jump"), measure("flutter"))
    return _envelopes[tuning]


def measure_arcs(level: Level) -> Arcs:
    tub = _empty_tub(level)
    tuning = tub.tuning
    launched = _running_up(tub)
    send(launched, StateInput.LAUNCHED, tub)
    diver = _running_up(tub, state=MoveState.FALLING)
    advance(diver, _CROUCH, tub)
    dive = [(0.0, 0.0), *_flight(diver, tub)]

    def arc(points: list[Vec], *, may_dive: bool) -> Arc:
        path = np.array([(0.0, 0.0), *points])
        # A dive begins from a standstill, so it is the same from every point of a flight.
        path = _outermost((_outermost(path)[:, None] + (dive if may_dive else dive[:1])).reshape(-1, 2))
        path = path[path[:, 1] >= -_DROP + tuning.air.max_fall * TICK]
        late = tuning.paddle.run_speed * (tuning.forgiveness.late_jump + TICK)
        rises, widths = path[:, 1] + tuning.forgiveness.ledge + 1, path[:, 0] * _GRACE + late
        glide = max(tuning.air.dive_speed, tuning.paddle.run_speed) / max(1.0, tuning.air.max_fall)
        return Arc(rises.tolist(), widths.tolist(), glide * _GRACE)

    jumps = [*_flights(_running_up(tub), tub), *_flights(_running_up(tub, state=MoveState.CRAWLING), tub)]
    return Arcs(
        hop=arc(list(_flight(_running_up(tub, MoveState.WALKING, MoveSet.LIMITED), tub)), may_dive=False),
        jump=arc(jumps, may_dive=True),
        launch=arc([*jumps, *_flights(launched, tub)], may_dive=True),
    )


def _empty_tub(level: Level) -> Tub:
    return Tub(dataclasses.replace(level, width=_SIDE, height=_SIDE, slabs=(), pools=()), 0)


def _running_up(tub: Tub, state: MoveState = MoveState.RUNNING, move_set: MoveSet = MoveSet.STANDARD) -> Duck:
    """As fast as a duck ever leaves the ground, which is straight after a dive."""
    speed = max(tub.tuning.air.dive_speed, tub.tuning.paddle.run_speed)
    duck = Duck(Player.DUSTIN, _START, _START, _START, (0, 0, 0), vx=speed, state=state, move_set=move_set)
    duck.grounded = state is not MoveState.FALLING
    return duck


def _flight(duck: Duck, tub: Tub) -> Iterator[Vec]:
    """Yields how far out and up the duck is on each tick, with Jump pressed and held."""
    for x, _, z in fly(duck, tub, TECHNIQUES["jump"], (1, 0)):
        yield x - _START, z - _START
        if z < _START - _DROP:
            return


def _flights(duck: Duck, tub: Tub) -> Iterator[Vec]:
    """The plain flight, and those with a flutter at each moment of it."""
    duck.command = _ON if duck.grounded else _JUMP
    for tick, point in enumerate(_flight(duck, tub)):
        yield point
        if tick % _FLUTTER_EVERY == 0:
            flutterer = copy.copy(duck)
            flutterer.command = _ON
            yield from _flight(flutterer, tub)


def _outermost(points: np.ndarray) -> np.ndarray:
    """Those that no other is both higher and further than, lowest first."""
    points = points[np.lexsort((-points[:, 0], -points[:, 1]))]
    return points[np.diff(np.maximum.accumulate(points[:, 0]), prepend=-np.inf) > 0][::-1]
