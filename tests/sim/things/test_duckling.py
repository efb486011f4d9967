import itertools
import math

import pytest

from game.core.command import ticks
from game.core.geometry import apart
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, QUACK, WEST, a, tub_from


def test_a_duckling_joins_its_finder_and_follows_around_a_wall():
    tub = tub_from(
        """
        1 . D . . . . A
        # # # # # # . .
        C . . . . . . B
        2 . . . . . . .
        """,
        D=a("duckling"),
    )
    for corner in "ABC":
        tub.swim(DUSTIN, to=corner)
    tub.wait(0.5)
    places = [frame.things[tub["D"].id] for frame in tub.frames]
    assert not any(duckling.x < 6 * 64 and 64 < duckling.y < 128 for duckling in places)
    assert math.dist((tub["D"].x, tub["D"].y), tub.place("C")) < 100
    assert tub.frame.variables["ducklings"] == 1


def test_a_duckling_follows_up_onto_a_ledge():
    tub = tub_from("1 D . . L L L L\n2 . . . L L L L", D=a("duckling"), L=a("platform", top=60))
    tub.hold(DUSTIN, 0.8, EAST)
    tub.hold(DUSTIN, 1.5, EAST, JUMP)
    tub.wait(1)
    assert tub["D"].z == 60


def test_a_duckling_is_not_found_through_a_wall():
    walled = tub_from("1 # D\n2 # .", D=a("duckling"))
    walled.hold(DUSTIN, 1, EAST)
    assert walled["D"].state == "lost"


def test_the_panel_counts_ducklings_and_leaves_five_seconds_after_the_last():
    tub = tub_from(
        "1 . . A . . . . . B\n. . . . . . . . . .\n. . . . . . . . . .\n2 . . . . . . . . .",
        A=a("duckling"),
        B=a("duckling"),
    )
    assert tub.frame.collection is None
    tub.swim(DUSTIN, to="A")
    tub.wait(6)
    assert (tub.frame.collection.count, tub.frame.collection.total) == (1, 2)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.collection.count == 2)
    completed = tub.frame.tick
    tub.until(lambda: tub.frame.collection is None)
    assert tub.frame.tick - completed == ticks(5)


def test_a_bark_scatters_the_flock_and_a_quack_brings_it_back():
    rows = [
        "1 D . . . . . . . . . .",
        *[". . . . . . . . . . . ."] * 3,
        "2 . . . . . . . . Z . .",
        ". . . . . . . . . . . .",
    ]
    tub = tub_from("\n".join(rows), D=a("duckling"), Z=a("dozer"))
    tub.until(lambda: tub["D"].state == "scattered")
    tub.wait(1.5)
    assert tub["D"].state == "scattered"
    tub.tap(DARLENE, QUACK)
    tub.wait(1.5)
    assert tub["D"].state == "following"
    assert math.dist((tub["D"].x, tub["D"].y), (tub.darlene.x, tub.darlene.y)) < 100
    assert tub.frame.variables["ducklings"] == 1


def with_a_flock(picture, **legend):
    """Dustin has found five ducklings."""
    tub = tub_from(picture, **legend, **{letter: a("duckling") for letter in "abcde"})
    tub.wait(0.2)
    assert all(tub[letter].state == "following" for letter in "abcde")
    return tub, lambda: [tub[letter] for letter in "abcde"]


def test_a_flock_at_rest_keeps_clear_of_both_ducks_and_of_each_other():
    tub, flock = with_a_flock(". . . . . . .\n. . a b . . .\n. . c 1 2 . .\n. . d e . . .\n. . . . . . .")
    tub.wait(2)
    assert min(apart(duckling, duck) for duckling in flock() for duck in tub.frame.ducks) > 60
    assert min(apart(*pair) for pair in itertools.combinations(flock(), 2)) > 30


@pytest.mark.parametrize("thing", [a("platform", top=80), a("float", look="lily")], ids=lambda thing: thing[0])
def test_no_duckling_hovers_beside_a_small_top(thing):
    water = ". . . . . . . . .\n"
    tub, flock = with_a_flock(
        water * 2 + "a b . . . . . . .\nc 1 . . L . . . .\nd e . . . . . . .\n" + water + "2" + water[1:], L=thing
    )
    tub.hold(DUSTIN, 0.15, EAST)
    tub.pad(DUSTIN, EAST, JUMP)
    tub.until(lambda: tub.dustin.x > tub.place("L")[0] - 40)
    tub.hold(DUSTIN, 0.15, WEST, JUMP)
    tub.wait(3)
    assert tub.dustin.z > 0
    for duckling in flock():
        under = [touch.solid.top for touch in tub.world.tub.touching(duckling.x, duckling.y, 2)]
        assert duckling.z == pytest.approx(max([0, *under]), abs=1)


def test_no_duckling_rests_in_hot_water():
    hot = "~ ~ ~ ~ ~ ~\n"
    tub, flock = with_a_flock(hot + "~ a b . . 2\n~ c 1 ~ ~ ~\n~ d e ~ ~ ~\n" + hot)
    tub.wait(2)
    for duckling in flock():
        assert not any(touch.solid.look == "hot" for touch in tub.world.tub.touching(duckling.x, duckling.y, 2))


def test_a_duckling_that_was_never_lost_follows_from_the_start_and_is_not_counted():
    tub = tub_from("1 . . . . # P\n2 . . . . # D", P=a("duckling", lost="false"), D=a("duckling"))
    tub.wait(1)
    assert tub["P"].state == "following"
    assert apart(tub["P"], tub.dustin) < 120
    assert (tub.frame.tally.ducklings, tub.frame.tally.ducklings_total) == (0, 1)
