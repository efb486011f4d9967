import pytest

from game.core.command import RestartCheckpoint, Teleport
from game.core.events import KnockedOut
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, SPRAY, WEST, a, tub_from

RIVER = """
    . . . . . . . . . . . . . . . . . . . . . . . .
    1 . . . . . C C C C C C . . . . . . . . . . . .
    . . R . . . C C C C C C . . . . . . . . . . L .
    2 . . . . . C C C C C C . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
"""


def board(tub, player):
    duck, raft = tub.frame.duck(player), tub["R"]
    tub.hold(player, 0.3, (raft.x - duck.x, (raft.y - duck.y) * 0.7), JUMP)
    tub.wait(0.8)


def afloat(current=0, **properties):
    legend = {"C": a("current", heading=180, speed=current)} if current else {}
    tub = tub_from(RIVER, R=a("jet_raft", to="L", do="+landed", **properties), L=a("landmark"), **legend)
    board(tub, DUSTIN)
    assert (tub.dustin.ground, tub["R"].state) == ("raft", "waiting")
    board(tub, DARLENE)
    return tub


def test_it_casts_off_with_both_aboard_and_only_once_its_needs_hold():
    assert afloat()["R"].state == "sailing"
    assert afloat(needs="ducklings >= 1")["R"].state == "waiting"


def test_a_jet_drives_it_the_opposite_way_and_opposite_jets_cancel():
    tub = afloat()
    start = tub["R"].x
    tub.pad(DARLENE, hold=SPRAY, aim=EAST)
    tub.hold(DUSTIN, 2, hold=SPRAY, aim=WEST)
    assert tub["R"].x == pytest.approx(start, abs=5)
    tub.hold(DARLENE, 2, hold=SPRAY, aim=WEST)
    assert tub["R"].x > start + 100


@pytest.mark.parametrize(("sprayers", "lands"), [((DUSTIN,), False), ((DUSTIN, DARLENE), True)])
def test_a_current_takes_both_jets_and_at_the_landing_both_hop_off(sprayers, lands):
    tub = afloat(current=165)
    for player in sprayers:
        tub.pad(player, hold=SPRAY, aim=WEST)
    tub.wait(14)
    assert ("landed" in tub.frame.variables) == lands
    assert all((duck.riding is None and duck.x > 1300) == lands for duck in tub.frame.ducks)
    assert not tub.events(KnockedOut)


@pytest.mark.parametrize("order", [RestartCheckpoint(), Teleport(DUSTIN, 40, 40)])
def test_taking_a_duck_off_half_way_sends_the_raft_home_and_frees_the_other(order):
    tub = afloat()
    tub.hold(DUSTIN, 4, hold=SPRAY, aim=WEST)
    tub.step(order)
    assert ((tub["R"].x, tub["R"].y), tub["R"].state) == (tub.place("R"), "waiting")
    assert all(duck.riding is None and duck.x < 200 for duck in tub.frame.ducks)


def test_ducklings_ride_in_a_row_behind_both_ducks():
    ducklings = {letter: a("duckling", lost=False) for letter in "abcdef"}
    tub = tub_from(RIVER.replace(". . . . . .", "a b c d e f", 1), R=a("jet_raft"), **ducklings)
    board(tub, DUSTIN)
    board(tub, DARLENE)
    tub.wait(1)
    assert all(tub[letter].y < duck.y - 80 for letter in ducklings for duck in tub.frame.ducks)
    assert len({round(tub[letter].x) for letter in ducklings}) == len(ducklings)
