"""Lets a toy throw a duck up for the fun of it."""

from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import send
from game.sim.physics import Tub


def toss(duck: Duck, tub: Tub) -> None:
    """The duck goes straight up and comes down where it was, so no toy stands in for a partner's launch."""
    if not duck.grounded or duck.riding or duck.standing_on:
        return
    send(duck, StateInput.LAUNCHED, tub)
    if not duck.grounded:
        duck.is_tossed, duck.vx, duck.vy, duck.drift = True, 0.0, 0.0, (0.0, 0.0)
