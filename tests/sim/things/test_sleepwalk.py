"""Dozer asleep on his feet, on a slide and in a great snore, with the clocks, bricks and scales around him."""

import pytest

from game.core.events import KnockedOut
from tests.support.bedroom import bedroom, is_woken, with_a_line
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, JUMP, QUACK, SPRAY, a, tub_from


def dressing_room(ahead=None):
    """He dreams of Darlene first. She is east of him, beyond X, and Dustin is south of X."""
    rows = [["."] * 20 for _ in range(12)]
    rows[2][3], rows[2][9], rows[2][17], rows[10][9] = "Z", "X" if ahead else ".", "2", "1"
    return tub_from("\n".join(map(" ".join, rows)), Z=a("sleepwalker", do="+woken"), X=ahead or a("landmark"))


def test_he_follows_only_the_duck_in_his_dream_and_then_dreams_of_the_other():
    tub = dressing_room()
    home = tub["Z"]
    tub.tap(DUSTIN, QUACK)
    tub.wait(1)
    assert tub["Z"].x == home.x
    tub.tap(DARLENE, QUACK)
    tub.wait(1)
    tub.tap(DARLENE, QUACK)
    tub.wait(2)
    assert (tub["Z"].x - home.x > 350, tub["Z"].y, tub["Z"].dreams_of) == (True, home.y, DUSTIN)
    tub.tap(DUSTIN, QUACK)
    tub.wait(2)
    assert tub["Z"].y - home.y > 240
    assert not is_woken(tub)


def test_he_smashes_bricks_and_stops_at_a_prop():
    bricks, pump = dressing_room(a("clutter", do="+smashed")), dressing_room(a("prop", look="pump"))
    for tub in (bricks, pump):
        tub.tap(DARLENE, QUACK)
        tub.wait(4)
    assert (bricks.frame.variables["smashed"], bricks["Z"].state) == (1, "sleepwalking")
    assert (pump["Z"].state, pump["Z"].x < pump["X"].x) == ("swaying", True)


@pytest.mark.parametrize("muffles", [False, True])
def test_a_clock_in_his_way_wakes_him_unless_it_is_sprayed(muffles):
    tub = dressing_room(a("clock"))
    home = tub["Z"].x
    tub.hold(DUSTIN, 0.5, (0, -1))
    tub.hold(DUSTIN, 0.3, hold=SPRAY * muffles, aim=(0, -1))
    tub.tap(DARLENE, QUACK)
    tub.wait(6.4)
    assert is_woken(tub) != muffles
    assert (tub["Z"].x == home) != muffles


def test_he_lies_down_on_the_scales_until_the_next_duck_calls():
    tub = dressing_room(a("scales"))
    tub.tap(DARLENE, QUACK)
    tub.until(lambda: tub["X"].state == "on")
    tub.tap(DARLENE, QUACK)
    tub.wait(1)
    assert tub["X"].state == "on"
    tub.tap(DUSTIN, QUACK)
    tub.wait(2)
    assert (tub["X"].state, tub["Z"].state) == ("off", "sleepwalking")


@pytest.mark.parametrize("in_a_snore", [False, True])
def test_a_pound_wakes_him_unless_a_great_snore_hides_it(in_a_snore):
    tub = bedroom(snores=3)
    if in_a_snore:
        tub.until(lambda: tub["Z"].state == "snore")
    tub.hold(DUSTIN, 0.2, hold=JUMP)
    tub.tap(DUSTIN, CROUCH)
    tub.wait(1)
    assert is_woken(tub) != in_a_snore


@pytest.mark.parametrize("sprays", [False, True])
def test_on_a_slide_he_arrives_asleep_only_if_the_clocks_are_muffled(sprays):
    rows = [["."] * 50 for _ in range(5)]
    rows[1][9], rows[3][9], rows[2][16], rows[2][23], rows[2][30] = "12ABC"
    clocks = dict.fromkeys("ABC", a("clock"))
    properties = {"do": "+woken", "arrives": "+arrived"}
    tub = with_a_line("runaway", (0, 160), (2800, 160), properties, "\n".join(map(" ".join, rows)), **clocks)
    tub.pad(DUSTIN, EAST, SPRAY * sprays)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: is_woken(tub) or "arrived" in tub.frame.variables, seconds=20)
    assert is_woken(tub) != sprays
    assert bool(tub.events(KnockedOut)) != sprays
