"""The soap sled with its hurdles, runaway boats, and who has the say over the water."""

import pytest

from game.core.events import KnockedOut
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, NORTH, QUACK, SOUTH, SPRAY, a, tub_from

RIVER = """
    . . . . . . H . . . . . . . .
    . 2 S . ~ ~ ~ ~ ~ . . . . . G
    . . . . . . H . . . . . . . .
    . . . . . . . . . . . . . . .
    P 1 . . . . . . . . . . . . .
"""


def on_the_soap(hurdle, **soap):
    tub = tub_from(RIVER, P=a("plug"), H=hurdle, G=a("landmark"), S=a("soap_sled", to="G", do="+there", **soap))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.tap(DARLENE, INTERACT)
    tub.pad(DARLENE, EAST)
    return tub


@pytest.mark.parametrize(("way", "level", "right", "wrong"), [("over", 70, NORTH, SOUTH), ("under", -60, SOUTH, NORTH)])
def test_a_hurdle_lets_the_soap_by_only_with_the_water_on_its_side(way, level, right, wrong):
    tub = on_the_soap(a("hurdle", way=way, level=level))
    tub.hold(DUSTIN, 3, wrong)
    assert tub["S"].x < tub["H"].x
    tub.pad(DUSTIN, right)
    tub.until(lambda: tub["S"].state == "arrived")
    assert (tub.frame.variables["there"], tub.darlene.riding, tub.events(KnockedOut)) == (1, None, [])


def test_melted_soap_starts_again_from_cool_water_with_its_rider_who_cannot_get_off_in_the_heat():
    tub = on_the_soap(a("hurdle"), melts=2)
    tub.until(lambda: tub["S"].share_left < 0.8)
    tub.tap(DARLENE, QUACK)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: tub["S"].state == "melted")
    tub.until(lambda: tub["S"].state == "ridden")
    assert (tub["S"].share_left, tub.darlene.riding, tub["S"].x < 256) == (1, tub["S"].id, True)


POND = """
    . . . . . . . B B B . . . . .
    . R . . . . . . . . . . . R .
    . . . . . . . B B B . . . . .
    . . . . . . . . . . . . . . .
    P 1 . . . . 2 . . . . . . . D
"""


def at_the_pond(**boat):
    tub = tub_from(
        POND,
        P=a("plug"),
        B=a("platform", top=-20),
        D=a("duckling"),
        R=a("windup_boat", duckling="D", do="+caught", **boat),
    )
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_a_boat_is_beached_by_letting_the_water_out_under_it_and_gives_up_its_duckling():
    tub = at_the_pond()
    tub.until(lambda: tub["R"].bed is not None)
    tub.hold(DUSTIN, 0.3, SOUTH)
    assert tub["R"].state == "beached"
    tub.until(
        lambda: tub.pad(DARLENE, (tub["R"].x - tub.darlene.x, tub["R"].y - tub.darlene.y)) or tub["R"].state == "caught"
    )
    assert (tub.frame.variables["caught"], tub["D"].state) == (1, "following")


def test_a_boat_turns_back_from_a_stone_that_is_already_dry():
    tub = at_the_pond()
    tub.hold(DUSTIN, 0.5, SOUTH)
    tub.wait(5)
    assert max(frame.things[tub["R"].id].x for frame in tub.frames) < 7 * 64
    assert tub["R"].state == "racing"


def test_a_fast_boat_skips_over_a_dry_stone_unless_spray_has_slowed_it():
    tub = at_the_pond(skips=True)
    tub.until(lambda: tub["R"].bed is not None)
    tub.hold(DUSTIN, 0.3, SOUTH)
    tub.until(lambda: tub["R"].x > 11 * 64)
    tub.hold(DUSTIN, 0.3, NORTH)

    def is_slow_over_the_stone():
        tub.pad(DARLENE, hold=SPRAY, aim=(tub["R"].x - tub.darlene.x, tub["R"].y - tub.darlene.y))
        return tub["R"].state == "slowed" and tub["R"].bed is not None

    tub.until(is_slow_over_the_stone)
    tub.hold(DUSTIN, 0.4, SOUTH)
    assert tub["R"].state == "beached"


def test_a_held_plug_overrules_a_tide_which_has_the_water_again_once_it_is_let_go():
    tub = tub_from("P 1 . T 2", P=a("plug"), T=a("tide", level=50))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DUSTIN, 2, SOUTH)
    assert tub.frame.water == -100
    tub.tap(DUSTIN, QUACK)
    tub.wait(3)
    assert (tub.frame.water, tub["P"].state) == (50, "slack")


def test_a_whirlpool_round_a_rock_lies_on_the_water():
    tub = tub_from("1 . R . .\n. . W . .\n2 . R . .", R=a("platform", top=190), W=a("whirlpool", radius=64))
    assert tub["W"].z == 0
