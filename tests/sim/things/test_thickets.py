"""Foam that melts: thickets, clouds and sculptures."""

import pytest

from tests.support.bubbles import POND, blow, parts, reloaded, with_the_wand
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, SPRAY, a, tub_from

HEDGE = """
    . . . . . T T . . . .
    1 . . . . T T . . . .
    . . . . . T T . . . .
    2 . . . . T T . . . .
"""


def test_a_thicket_stops_a_jumping_duck_until_it_has_sprayed_a_way_through():
    tub = tub_from(HEDGE, T=a("thicket"))
    for _ in range(4):
        tub.hold(DUSTIN, 0.6, EAST, JUMP)
        tub.hold(DUSTIN, 0.1, EAST)
    assert tub.dustin.x < 5 * 64
    tub.hold(DUSTIN, 3, EAST, SPRAY)
    assert tub.dustin.x > 8 * 64


def test_a_save_keeps_the_hole_in_a_thicket():
    tub = tub_from(HEDGE, T=a("thicket"))
    tub.hold(DUSTIN, 2, hold=SPRAY, aim=EAST)
    assert parts(reloaded(tub), "tuft", "gone") == parts(tub, "tuft", "gone") != []


def test_pink_foam_grows_back_but_never_on_a_duck():
    tub = tub_from(HEDGE, T=a("thicket", regrows=1))
    tub.pad(DUSTIN, EAST, SPRAY)
    tub.until(lambda: tub.dustin.x > 5.5 * 64)
    tub.pad(DUSTIN)
    melted = len(parts(tub, "tuft", "gone"))
    tub.wait(3)
    assert 0 < len(parts(tub, "tuft", "gone")) < melted
    standing = parts(tub, "tuft", "whole", "thin")
    assert min((tuft.x - tub.dustin.x) ** 2 + (tuft.y - tub.dustin.y) ** 2 for tuft in standing) > 60**2


def test_a_duck_swims_under_a_cloud():
    tub = tub_from(HEDGE, T=a("thicket", bottom=130))
    tub.hold(DUSTIN, 2.5, EAST)
    assert tub.dustin.x > 8 * 64


def test_no_foam_grows_where_spray_could_not_get_at_it():
    picture = """
        1 . T . . . . .
        2 . . . . P . .
        . . . . . . . .
        . . # # # # # #
        . . # # # # # T
    """
    tub = tub_from(picture, T=a("thicket"), P=a("perch"))
    tufts = parts(tub, "tuft")
    assert max(tuft.y for tuft in tufts if 2 * 64 < tuft.x < 7 * 64) <= 3 * 64
    assert min((tuft.x - tub["P"].x) ** 2 + (tuft.y - tub["P"].y) ** 2 for tuft in tufts) > 80**2


@pytest.mark.parametrize(("allowed", "state"), [(0, "whole"), (1, "melted")])
def test_a_sculpture_melts_only_once_it_may(allowed, state):
    swan = a("sculpture", melts="allowed = 1", seconds=1, do="+sorry")
    tub = tub_from(". . . . . . .\n1 . . . S . .\n2 . . . . . .", variables={"allowed": allowed}, S=swan)
    tub.hold(DUSTIN, 1.5, hold=SPRAY, aim=EAST)
    assert (tub["S"].state, tub.frame.variables.get("sorry", 0)) == (state, allowed)


def test_a_tall_sculpture_melts_only_for_a_rider():
    swan = a("sculpture", seconds=1, from_height=150)
    tub = with_the_wand(POND.replace("2 . . . .", "2 . . . S"), S=swan)
    tub.hold(DARLENE, 1.5, hold=SPRAY, aim=EAST)
    assert tub["S"].share_left == 1
    blow(tub)
    tub.wait(1.5)
    tub.hold(DARLENE, 1.5, hold=SPRAY, aim=EAST)
    assert tub["S"].state == "melted"
