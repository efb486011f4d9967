"""How a bot plays the rounds of a fight that are games."""

import math

from game.bots.nav.pilot import Pilot
from game.bots.tasks.dog.dog import footwork
from game.core.command import AT_REST, Button, Command
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DozerView

_POST = 330.0  # px from his middle
_OPPOSITE = 2.6  # radians between the two ducks, as he sees them, from which a throw goes over him
_THROW_EVERY = 50  # ticks: further apart than a slow bot's reactions


def statues(pilot: Pilot, dozer: DozerView) -> Command:
    """Washes while he hides his eyes, and freezes as soon as he stirs."""
    if dozer.state in (DogState.PEEK_WINDUP, DogState.PEEK):
        return AT_REST
    is_near = apart(pilot.me, dozer) < pilot.tuning.spray.range * 0.8
    return pilot.spray_at(dozer, (0.0, 0.0) if is_near else footwork(pilot, dozer))


def piggy(pilot: Pilot, dozer: DozerView) -> Command:
    """Gets to the far side of him from the partner, throws if it has the squeaker, and washes once it has thrown."""
    me, partner = pilot.me, pilot.partner
    has_it = pilot.frame.chased is pilot.player
    move = footwork(pilot, dozer, along(dozer, _round_to(bearing(dozer, me), bearing(partner, dozer)), _POST))
    if dozer.state == DogState.STARING:
        return Command.of(move) if has_it else pilot.spray_at(dozer, move)
    is_opposite = abs(turn_between(bearing(dozer, me), bearing(dozer, partner))) > _OPPOSITE
    is_time = has_it and is_opposite and dozer.state != DogState.SHAKING and pilot.frame.tick % _THROW_EVERY == 0
    return Command.of(move, hold=Button.QUACK if is_time else 0)


def _round_to(angle: float, goal: float) -> float:
    """Returns an angle on the way to the goal, near enough that the way there does not cross him."""
    turn = turn_between(angle, goal)
    return angle + math.copysign(min(abs(turn), 0.8), turn)
