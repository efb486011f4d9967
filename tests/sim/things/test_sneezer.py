"""Dozer with a ticklish nose: one duck tickles, the other flies, and at last both do."""

import math

import pytest

from game.core.events import KnockedOut
from tests.support.tub import DARLENE, DUSTIN, SPRAY, a, tub_from


def sneezing_room(duckling=True):
    """He dreams of Dustin. Darlene is east of him, in line with the duckling D. T lies south-east."""
    rows = [["."] * 26 for _ in range(22)]
    rows[2][2], rows[2][6], rows[6][2], rows[2][16], rows[16][16] = "Z", "2", "1", "D" if duckling else ".", "T"
    return tub_from(
        "\n".join(map(" ".join, rows)),
        Z=a("sneezer", to="T", cleared="+cleared", arrives="+arrived", do="+woken"),
        D=a("duckling"),
        T=a("landmark"),
    )


def tickle(tub, players, until):
    for player in players:
        duck, dog = tub.frame.duck(player), tub["Z"]
        tub.pad(player, hold=SPRAY, aim=(dog.x - duck.x, dog.y - duck.y))
    tub.until(lambda: tub["Z"].power >= until)
    for player in players:
        tub.pad(player)
    tub.wait(4.2)


@pytest.mark.parametrize(("power", "advice"), [(600, "Too short"), (890, None), (1150, "Too far")])
def test_the_length_of_the_tickle_decides_whether_the_flyer_brings_the_duckling_back(power, advice):
    tub = sneezing_room()
    tickle(tub, [DUSTIN], until=power)
    assert max(frame.duck(DARLENE).x for frame in tub.frames) == pytest.approx(tub["Z"].x + power, abs=15)
    assert math.dist((tub.darlene.x, tub.darlene.y), tub.place("2")) < 5
    assert tub.darlene.ducklings == (advice is None)
    assert (tub.frame.hint and tub.frame.hint.split("!")[0]) == advice
    assert tub["Z"].dreams_of is (DARLENE if advice else None)


def test_the_duck_that_he_is_not_dreaming_of_only_wakes_him():
    tub = sneezing_room()
    tub.hold(DARLENE, 1, hold=SPRAY, aim=(-1, 0))
    assert (tub["Z"].state, tub.frame.hint.startswith("Take turns")) == ("asleep", True)
    tub.hold(DARLENE, 1, hold=SPRAY, aim=(-1, 0))
    assert tub.frame.variables["woken"] == 1


def test_the_great_sneeze_takes_both_tickles_and_leaves_both_ducks_at_its_goal():
    tub = sneezing_room(duckling=False)
    tub.hold(DUSTIN, 2, hold=SPRAY, aim=(0, -1))
    assert (tub["Z"].state, tub.frame.variables["cleared"]) == ("asleep", 1)
    tickle(tub, [DUSTIN, DARLENE], until=550)
    assert (tub.frame.variables.get("arrived", 0), tub.darlene.y) == (0, pytest.approx(tub.place("2")[1], abs=5))
    tickle(tub, [DUSTIN, DARLENE], until=1260)
    assert tub.frame.variables["arrived"] == 1
    assert all(math.dist((duck.x, duck.y), tub.place("T")) < 80 for duck in tub.frame.ducks)
    assert not tub.events(KnockedOut)


def test_a_lost_duckling_rides_its_raft():
    tub = tub_from("1 2 . . . . R D . . R", R=a("moving_platform", rests=0), D=a("duckling", aboard="R"))
    tub.wait(1)
    assert tub["D"].x == pytest.approx(tub["R"].x, abs=3)
    assert (tub["D"].x > tub.place("D")[0] + 40, tub["D"].z) == (True, 26)
