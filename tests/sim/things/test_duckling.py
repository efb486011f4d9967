import math

from game.core.command import ticks
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, QUACK, a, tub_from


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
