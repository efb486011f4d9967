"""The two ducks keep apart, and never block each other."""

import math
import random

import pytest

from game.core.events import Bumped, KnockedOut
from game.core.geometry import apart
from tests.support.tub import DARLENE, DUSTIN, EAST, WEST, a, tub_from

WATER = ". . . . . . . . . . . .\n"
POND = WATER * 3 + "1 . . . . 2 . . . . . .\n" + WATER * 3


def closest(tub):
    return min(apart(*frame.ducks) for frame in tub.frames)


@pytest.mark.parametrize("seed", range(12))
def test_a_duck_glances_off_its_partner_with_one_bump_at_most(seed):
    tub, luck = tub_from(POND), random.Random(seed)
    tub.pad(DARLENE, WEST if seed % 2 else (0, 0))
    tub.hold(DUSTIN, 3, (luck.uniform(0.5, 1), luck.uniform(-0.1, 0.1)))
    assert closest(tub) >= 2 * tub.world.tub.tuning.duck.radius
    assert tub.dustin.x > tub.darlene.x + 64
    assert sum(bump.into == "duck" and bump.player is DUSTIN for bump in tub.events(Bumped)) <= 1


def test_a_bump_is_heard_and_leaves_the_partner_on_its_plate():
    tub = tub_from(POND.replace("2 .", "2 P"), P=a("plate"))
    tub.swim(DARLENE, to="P")
    tub.wait(0.5)
    place = tub.darlene.x, tub.darlene.y
    tub.hold(DUSTIN, 1.8, EAST)
    assert "duck" in [bump.into for bump in tub.events(Bumped)]
    assert ((tub.darlene.x, tub.darlene.y), tub["P"].state) == (place, "on")


@pytest.mark.parametrize("side", "#~")
def test_a_duck_squeezes_past_in_a_corridor(side):
    bank = f"{side} " * 10
    tub = tub_from(f"{bank}\n1 . . . 2 . . . . .\n{bank}")
    tub.hold(DUSTIN, 1.8, EAST)
    assert tub.dustin.x > tub.darlene.x + 100
    assert not tub.events(KnockedOut)


def test_a_duck_that_insists_gets_to_the_spot_where_its_partner_rests():
    tub = tub_from(POND)
    tub.swim(DUSTIN, to="2")
    tub.wait(1)
    assert apart(tub.dustin, tub.darlene) > 60


def test_nobody_is_bumped_off_a_narrow_ledge():
    tub = tub_from(POND.replace("1 . . . . 2 . . . . . .", "L 1 . . . 2 . . . . . L"), L=a("platform", top=100))
    tub.hold(DUSTIN, 1.6, EAST)
    assert tub.dustin.x > tub.darlene.x
    assert {duck.z for frame in tub.frames for duck in frame.ducks} == {100}


def test_a_duck_that_stops_on_its_partner_eases_aside_and_the_partner_stays_put():
    tub = tub_from(POND)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.x > 240)
    tub.hold(DUSTIN, 2)
    assert (tub.darlene.x, tub.darlene.y) == tub.place("2")
    assert math.isclose(apart(tub.dustin, tub.darlene), 64, abs_tol=12)
