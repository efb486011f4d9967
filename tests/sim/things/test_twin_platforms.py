import pytest

from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, NORTH, a, tub_from

LANES = """
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    1 . . N . . . . . . N . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    2 . . S . . . . . . S . . .
    . . . . . . . . . . . . . .
"""
HOME, END = 224, 672


def aboard(*players):
    tub = tub_from(LANES, N=a("moving_platform", twin="S"), S=a("moving_platform", twin="N"))
    for player in players:
        tub.hold(player, 0.5, EAST, JUMP)
    tub.wait(2)
    return tub


def places(tub):
    return pytest.approx([tub["N"].x, tub["S"].x], abs=1)


def test_twins_set_off_only_with_a_duck_on_each():
    assert places(aboard(DUSTIN)) == [HOME, HOME]
    tub = aboard(DUSTIN, DARLENE)
    assert tub["N"].x == tub["S"].x > HOME


def test_a_jump_does_not_turn_them_back_and_they_wait_at_the_far_end():
    tub = aboard(DUSTIN, DARLENE)
    tub.hold(DUSTIN, 0.3, hold=JUMP)
    tub.wait(8)
    assert places(tub) == [END, END]
    tub.hold(DUSTIN, 0.8, NORTH)
    tub.wait(1)
    assert places(tub) == [END, END]
    tub.hold(DARLENE, 0.8, EAST)
    tub.wait(1.5)
    assert places(tub) == [HOME, HOME]


def test_both_hurry_home_when_one_duck_comes_off():
    tub = aboard(DUSTIN, DARLENE)
    tub.wait(1)
    tub.hold(DUSTIN, 0.8, NORTH)
    tub.wait(1)
    assert places(tub) == [HOME, HOME]
    assert tub.darlene.z == 26
