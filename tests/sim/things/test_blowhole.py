"""A blowhole, which a plug makes gulp and burp."""

import pytest

from game.core.events import Launched
from tests.support.tub import DARLENE, DUSTIN, INTERACT, NORTH, QUACK, SOUTH, a, tub_from

HALL = """
    1 P . . . . . . . .
    . . . . . . . . . .
    2 . . . . . B . . L
"""


def hall(**blowhole):
    tub = tub_from(HALL, P=a("plug"), B=a("blowhole", **blowhole), L=a("landmark"))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    return tub


@pytest.mark.parametrize(("seconds", "height"), [(0.5, 250), (1.5, 500)])
def test_the_longer_the_gulp_the_higher_the_burp(seconds, height):
    tub = hall()
    tub.swim(DARLENE, to="B")
    tub.hold(DUSTIN, seconds, SOUTH)
    low = tub.frame.water
    assert tub["B"].throw == pytest.approx(height, abs=10)
    tub.hold(DUSTIN, 1, NORTH)
    assert tub.highest(DARLENE) - low == pytest.approx(height, abs=25)


def test_a_burp_is_spent_whether_or_not_a_duck_is_on_it():
    tub = hall()
    tub.hold(DUSTIN, 1.5, SOUTH)
    tub.hold(DUSTIN, 0.1, NORTH)
    assert tub["B"].state == "burping"
    tub.wait(1)
    tub.swim(DARLENE, to="B")
    tub.hold(DUSTIN, 1, NORTH)
    assert not tub.events(Launched)


def test_one_duck_cannot_get_from_the_plug_to_the_burp_in_time():
    tub = hall()
    tub.hold(DUSTIN, 1.5, SOUTH)
    tub.tap(DUSTIN, QUACK)
    tub.swim(DUSTIN, to="B")
    tub.wait(1)
    assert not tub.events(Launched)


@pytest.mark.parametrize(("roams", "moved"), [("", 192), ("loose >= 1", 0)])
def test_it_glides_only_while_it_may_roam(roams, moved):
    tub = hall(to="L", seconds=2, roams=roams)
    tub.wait(1.9)
    assert tub["B"].x - tub.place("B")[0] == pytest.approx(moved, abs=5)
