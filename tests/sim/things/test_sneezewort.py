"""A flower that one duck tickles, and the other corks."""

import pytest

from tests.support.bubbles import blow, parts, with_the_wand
from tests.support.tub import DARLENE, EAST, SPRAY, a

BED = """
    . . . . . . . . . . T T .
    . . . . W . . . . . T T .
    . . . . 1 . . . S . T T .
    . . . . 2 . . . . . T T .
    . . . . . . . . . . T T .
"""


def by_the_flower():
    return with_the_wand(BED, S=a("sneezewort", seconds=2, do="+gone"), T=a("thicket", regrows=4))


def tickled():
    tub = by_the_flower()
    tub.pad(DARLENE, hold=SPRAY, aim=EAST)
    tub.until(lambda: tub["S"].state == "gaping", 2)
    tub.pad(DARLENE)
    return tub


def test_a_bubble_pops_on_a_shut_mouth_and_the_pair_is_told_why():
    tub = by_the_flower()
    blow(tub)
    tub.wait(1)
    assert (tub["S"].state, parts(tub, "bubble")) == ("dozing", [])
    assert "mouth is shut" in tub.frame.hint
    tub.pad(DARLENE, hold=SPRAY, aim=EAST)
    tub.until(lambda: tub["S"].state == "gaping", 2)
    assert not tub.frame.hint


def test_its_sneeze_blows_the_ducks_back_and_brings_back_the_foam_that_it_gasped_in():
    tub = tickled()
    before = tub.darlene.x
    assert parts(tub, "tuft", "gone")
    tub.wait(3)
    assert tub.darlene.x < before - 100
    assert not parts(tub, "tuft", "gone")


@pytest.mark.parametrize(("seconds", "is_corked"), [(0.2, False), (0.75, True)])
def test_only_a_big_bubble_corks_it(seconds, is_corked):
    tub = tickled()
    blow(tub, seconds=seconds)
    tub.wait(2)
    assert ("gone" in tub.frame.variables) == is_corked


def test_its_last_sneeze_swaps_the_wand_and_clears_the_foam_for_good():
    tub = tickled()
    blow(tub)
    tub.until(lambda: tub["S"].state == "flying", 3)
    cleared = len(parts(tub, "tuft", "gone"))
    tub.wait(6)
    assert (tub.dustin.tool, tub.darlene.tool) == (None, tub["W"].id)
    assert len(parts(tub, "tuft", "gone")) == cleared > 0
