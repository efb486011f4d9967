"""A duckling that is dressed as a bush, and takes two ducks to catch."""

from game.core.geometry import apart
from tests.support.bubbles import reloaded
from tests.support.tub import DARLENE, DUSTIN, EAST, SOUTH, SPRAY, WEST, a, tub_from

WATER = ". " * 26


def round_the_island(west="1 .", east="2", **bush):
    """The lap is the outline of B. The bush starts half way along its north side."""
    lap = ". . " + "B " * 22 + ". ."
    top = west + " ." * 11 + " D " + ". " * 11 + east
    tub = tub_from(
        "\n".join([WATER, top, *[lap] * 10, WATER, WATER]), D=a("duckling"), B=a("disguise", hides="D", **bush)
    )
    tub.until(lambda: tub["B"].state == "hiding")
    return tub


def close_in(tub):
    tub.pad(DUSTIN, EAST)
    tub.pad(DARLENE, WEST)
    tub.until(lambda: tub["B"].state == "cornered")
    tub.pad(DARLENE)
    tub.pad(DUSTIN)


def test_ducks_that_chase_it_the_same_way_never_catch_it_and_are_told_why():
    tub = round_the_island("2 1", ".")
    for way, seconds in (EAST, 4.4), (SOUTH, 1.6):
        for player in DUSTIN, DARLENE:
            tub.pad(player, way, SPRAY)
        tub.wait(seconds)
    assert tub["D"].state == "carried"
    assert any("opposite ways" in (frame.hint or "") for frame in tub.frames)


def test_between_two_ducks_it_is_sprayed_off():
    tub = round_the_island()
    close_in(tub)
    tub.wait(1)
    assert tub["D"].state == "carried"
    tub.hold(DUSTIN, 1, hold=SPRAY, aim=EAST)
    assert (tub["B"].state, tub["D"].state, tub.frame.variables["ducklings"]) == ("gone", "following", 1)


def test_with_a_bush_to_spare_it_leaps_out_of_the_trap_even_across_a_save():
    tub = round_the_island(coats=2, shed="+shed")
    close_in(tub)
    tub.pad(DUSTIN, hold=SPRAY, aim=EAST)
    tub.until(lambda: tub["B"].state == "leaping", 2)
    bush, duckling, tub = tub["B"].id, tub["D"].id, reloaded(tub)
    tub.wait(2)
    things = tub.frame.things
    assert (things[bush].state, things[duckling].state, tub.frame.variables["shed"]) == ("hiding", "carried", 1)
    assert min(apart(things[bush], duck) for duck in tub.frame.ducks) > 500
