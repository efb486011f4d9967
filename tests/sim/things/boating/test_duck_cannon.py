"""A duck cannon takes one duck to aim it and one to dive, and brings its flyer back whatever happens."""

import pytest

from tests.support.tub import CROUCH, DARLENE, DUSTIN, INTERACT, NORTH, SPRAY, a, tub_from

RANGE = """
    . . . . # . . . . . . . . . . . .
    . . . . # . . . . . . . . . . . .
    . 1 . . # . . . . . . . . . . . .
    . C . . # . . . . . R . . . . . .
    . 2 . . # . . . . . . . . . . . .
    . . . . # . . . . . . . . . . . .
"""


def loaded(**ring):
    """Dustin aims, and Darlene is in the barrel."""
    tub = tub_from(RANGE, C=a("duck_cannon"), R=a("dive_ring", **ring))
    for duck in (DUSTIN, DARLENE):
        tub.tap(duck, INTERACT)
    tub.wait(0.5)
    return tub


def land(tub):
    tub.until(lambda: tub["C"].state == "bouncing")
    tub.until(lambda: tub["C"].state != "bouncing")
    tub.wait(0.5)


def hit(tub):
    gunner = tub["C"].gunner
    tub.until(lambda: tub["C"].is_on_target)
    tub.tap(gunner, SPRAY)
    tub.until(lambda: tub["C"].is_on_target)
    tub.tap(gunner.partner, CROUCH)
    land(tub)


def test_a_dive_into_the_last_ring_turns_it_on_and_lets_both_ducks_off_on_their_own_side():
    tub = loaded()
    hit(tub)
    assert tub["R"].state == "on"
    assert all(not duck.riding and duck.x < tub["C"].x + 100 for duck in tub.frame.ducks)


def test_gold_dots_allow_for_a_ring_that_swims():
    tub = loaded(swims=160, heading=90, lap=4)
    tub.until(lambda: not tub["C"].is_on_target)
    hit(tub)
    assert tub["R"].state == "on"


def test_a_ring_that_escapes_takes_a_dive_from_each_duck():
    tub = loaded(escapes=1)
    hit(tub)
    assert (tub["R"].state, tub["C"].gunner) == ("off", DARLENE)
    hit(tub)
    assert tub["R"].state == "on"


@pytest.mark.parametrize(("fault", "advice"), [("wide", "Wide"), ("early", "Missed"), ("no dive", "Too far")])
def test_a_miss_says_why_and_puts_the_flyer_back_in_the_barrel(fault, advice):
    tub = loaded()
    if fault == "wide":
        tub.hold(DUSTIN, 0.5, NORTH)
    tub.tap(DUSTIN, SPRAY)
    if fault == "early":
        tub.tap(DARLENE, CROUCH)
    land(tub)
    assert (tub["R"].state, tub["C"].state, tub["C"].gunner) == ("off", "loaded", DUSTIN)
    assert tub.frame.hint.startswith(advice)


def test_a_duck_left_alone_on_it_cannot_fire_and_is_told_why():
    tub = loaded()
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DARLENE, 1, hold=SPRAY)
    assert (tub["C"].state, tub["C"].gunner) == ("manned", DARLENE)
    assert "needs a duck" in tub.frame.hint


def test_a_full_stick_steers_the_flyer_gently_across_the_shot():
    tub = loaded()
    tub.tap(DUSTIN, SPRAY)
    line = tub.darlene.y
    tub.hold(DARLENE, 1, NORTH)
    assert line - tub.darlene.y == pytest.approx(90, abs=5)
