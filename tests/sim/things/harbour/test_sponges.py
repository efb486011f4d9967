"""Sponges that are pushed, soaked and pounded."""

import pytest

from game.core.command import RestartCheckpoint
from tests.support.harbour import basin, drop_on, gap, reloaded, spring
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, JUMP, NORTH, SPRAY, WEST, a, tub_from


@pytest.mark.parametrize("pad", [{"move": EAST}, {"aim": EAST, "hold": SPRAY}], ids=["pushed", "sprayed"])
def test_a_sponge_moors_once_and_stays_through_a_restart_and_a_load(pad):
    tub = basin()
    tub.pad(DUSTIN, **pad)
    tub.until(lambda: tub["S"].state == "moored")
    tub.wait(1.5)
    tub.step(RestartCheckpoint())
    reloaded(tub)
    tub.wait(1.5)
    assert gap(tub["S"], tub.place("B")) < 1
    assert tub.frame.variables["moored"] == 1


def test_a_sponge_left_astray_goes_home():
    tub = basin(returns=1)
    tub.hold(DUSTIN, 0.8, aim=EAST, hold=SPRAY)
    tub.until(lambda: gap(tub["S"], tub.place("S")) > 70)
    tub.until(lambda: tub["S"].state == "home")
    assert gap(tub["S"], tub.place("S")) == 0


def test_a_duck_that_crouches_against_a_sponge_springs_onto_it_rather_than_slipping_under():
    tub = moored(top=130)
    tub.hold(DUSTIN, 1.2, EAST, CROUCH)
    spring(tub, DUSTIN, EAST)
    tub.wait(0.5)
    assert tub.dustin.z == 130


def moored(**sponge):
    tub = tub_from(
        """
        . . . . . . .
        2 . . . . . .
        . 1 . S B . .
        . . . . . . .
        . . . . . . .
        """,
        S=a("sponge", berth="B", **sponge),
        B=a("landmark"),
    )
    tub.wait(0.5)
    return tub


def test_a_soaked_sponge_lifts_its_rider_and_lets_it_down_as_it_dries():
    tub = moored(swells=240)
    tub.hold(DUSTIN, 0.6, EAST, JUMP)
    tub.swim(DUSTIN, "B")
    tub.hold(DARLENE, 2, aim=(4, 1), hold=SPRAY)
    assert tub.dustin.z == 240 == tub["S"].top
    tub.wait(2.5)
    assert tub.dustin.z == 80


def test_a_duck_cannot_soak_the_sponge_that_it_sits_on():
    tub = moored(swells=240)
    tub.hold(DUSTIN, 0.6, EAST, JUMP)
    tub.swim(DUSTIN, "B")
    for aim in (EAST, WEST, NORTH):
        tub.hold(DUSTIN, 0.5, aim=aim, hold=SPRAY)
        assert tub.dustin.z == 80


def test_a_heavy_sponge_moves_for_two_jets_and_tells_one_why_not():
    tub = basin(heavy=True)
    tub.pad(DUSTIN, aim=EAST, hold=SPRAY)
    tub.wait(2)
    assert gap(tub["S"], tub.place("S")) < 1
    assert "together" in tub.frame.hint
    tub.pad(DARLENE, aim=EAST, hold=SPRAY)
    tub.until(lambda: tub["S"].state == "moored", 4)


def twins():
    tub = tub_from(
        """
        . . . . . . . . .
        . . A . . . B . .
        . . . . . . . . .
        . . . . . . . . .
        . . 1 . . . 2 . .
        """,
        A=a("sponge", top=60, twin="B"),
        B=a("sponge", top=60, twin="A"),
    )
    drop_on(tub, DUSTIN, tub["A"])
    return tub


def test_a_rally_on_twin_sponges_climbs_with_each_pound_from_the_top():
    tub, tops = twins(), []
    drop_on(tub, DARLENE, tub["B"])
    tub.pound(DUSTIN)
    for player in (DARLENE, DUSTIN, DARLENE):
        tub.until(lambda player=player: tub.frame.duck(player).z > 150 and tub.frame.duck(player).vz < 0, 2)
        tops.append(tub.frame.duck(player).z)
        tub.tap(player, CROUCH)
        tub.until(lambda player=player: tub.frame.duck(player).z == tub.frame.duck(player).floor, 2)
    assert [tops[1] - tops[0], tops[2] - tops[1]] == pytest.approx([150, 150], abs=15)


def test_a_pound_on_a_twin_sponge_throws_nobody_beside_the_other_and_says_why():
    tub = twins()
    tub.pound(DUSTIN)
    tub.wait(0.5)
    assert tub.highest(DARLENE) == 0
    assert "other sponge" in tub.frame.hint
