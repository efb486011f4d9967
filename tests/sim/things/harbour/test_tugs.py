"""The magnet and the tugs."""

import pytest

from tests.support.harbour import at, count, gap, named, put, reloaded, spring, thing
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, NORTH, SPRAY, a, tub_from


def dock(row, **legend):
    """Dustin holds the magnet."""
    margin = " ".join("." for _ in row.split())
    tub = tub_from("\n".join([margin, row, margin, "2" + margin[1:]]), M=a("magnet"), **legend)
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_the_magnet_zips_its_duck_over_hot_water_in_place_of_spraying():
    tub = dock("M 1 . ~ ~ ~ ~ . . B .", B=a("bollard"))
    tub.hold(DUSTIN, 1.5, aim=EAST, hold=SPRAY)
    assert gap(tub.dustin, tub.place("B")) < 70
    assert tub.frame.tally.knock_outs == 0
    assert not any(frame.duck(DUSTIN).stream for frame in tub.frames)


@pytest.mark.parametrize("row", ["M 1 . . # . . B .", "M 1 . . . . . . . . . B ."], ids=["screened", "too far"])
def test_the_magnet_needs_its_bollard_in_sight_and_in_reach(row):
    tub = dock(row, B=a("bollard"))
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert gap(tub.dustin, tub.place("1")) < 1


def test_a_high_bollard_is_only_in_reach_from_the_top_of_a_high_jump():
    tub = dock("M 1 . . . P P B P", B=a("bollard"), P=a("platform", top=270))
    tub.hold(DUSTIN, 0.3, hold=JUMP)
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert tub.dustin.z == 0
    spring(tub, DUSTIN)
    tub.hold(DUSTIN, 1.5, aim=EAST, hold=SPRAY)
    assert tub.dustin.z == 270


def test_the_magnet_pulls_a_tug_to_its_berth():
    tub = dock("M 1 . . B . . . T . .", B=a("landmark"), T=a("tug", berth="B"))
    tub.pad(DUSTIN, aim=EAST, hold=SPRAY)
    tub.until(lambda: tub["T"].state == "moored", 5)
    assert gap(tub.dustin, tub.place("1")) < 1


def tug_and_magnet():
    """Dustin has the magnet, and Darlene is beside the tug."""
    tub = tub_from(
        """
        . . . . . . . . . . .
        . . . . . . . . . . .
        . . . . . . . . . . .
        M 1 . . . . . T . 2 .
        . . . . . . . . . . .
        """,
        M=a("magnet"),
        T=a("tug", helm=True),
    )
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_a_tug_with_a_helm_needs_one_duck_to_pull_and_the_other_aboard():
    tub = tug_and_magnet()
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert "anchor" in tub.frame.hint
    tub.wait(0.5)
    tub.tap(DARLENE, INTERACT)
    tub.hold(DARLENE, 1, NORTH)
    assert gap(tub["T"], tub.place("T")) < 1


@pytest.mark.parametrize("steers", [True, False])
def test_its_skipper_steers_it_across_the_pull(steers):
    tub = tug_and_magnet()
    tub.tap(DARLENE, INTERACT)
    tub.pad(DARLENE, NORTH if steers else (0, 0))
    tub.hold(DUSTIN, 1.4, aim=EAST, hold=SPRAY)
    x, y = tub.place("T")
    assert tub["T"].x < x - 100
    assert (tub["T"].y < y - 60) == steers


def test_grandmas_taxi_takes_both_jets_and_bounces_back_from_hot_water():
    tub = at("by grandma", stamped=1)
    tub.until(lambda: count(tub, "escort"))
    put(tub, DUSTIN, named("taxi"), -190, 200)
    tub.until(lambda: tub.frame.things[named("taxi").properties.passenger].state == "flying", 8)
    reloaded(tub)

    def push(*players):
        for player in players:
            duck, taxi = tub.frame.duck(player), thing(tub, "taxi")
            stick = (taxi.x - 190 - duck.x) / 60, (taxi.y + 70 * player - 105 - duck.y) / 60
            tub.pad(player, stick, SPRAY, (taxi.x - duck.x, taxi.y - duck.y))
        return tub.frame.hint or ""

    put(tub, DUSTIN, named("taxi"), -190, -35)
    tub.until(lambda: "together" in push(DUSTIN), 3)
    assert thing(tub, "taxi").x == pytest.approx(named("taxi").x, abs=10)
    put(tub, DARLENE, named("taxi"), -190, 35)
    tub.until(lambda: "hot water" in push(DUSTIN, DARLENE), 8)
    scalded = thing(tub, "taxi").x
    tub.wait(0.6)
    assert thing(tub, "taxi").x < scalded - 40
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.world.things[named("taxi").id].body.position = 2650, 828
    tub.wait(2)
    assert thing(tub, "taxi").y < 760  # a duck fits between it and the south bank again
