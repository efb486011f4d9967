"""The cranes and the stamp."""

import math

import pytest

from game.core.moves import MoveState
from game.kinds.harbour.crane import PalletView
from tests.support.harbour import at, gap, named, put, thing, yard
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, NORTH, SPRAY, WEST


@pytest.mark.parametrize(("top", "height"), [(300, 316), (340, 16)])
def test_a_crane_hoists_its_rider_over_any_top_within_its_lift(top, height):
    tub = yard(top)
    tub.hold(DUSTIN, 4, EAST)
    assert (tub.darlene.ground, tub.darlene.z) == ("pallet", height)
    assert tub.darlene.x > tub.place("H")[0] + 100
    assert gap(tub.darlene, tub.place("C")) < 390


@pytest.mark.parametrize("steers", [True, False])
def test_a_cranes_driver_is_told_its_control_until_they_have_used_it_or_got_down(steers):
    tub = yard(300)
    assert tub.dustin.prompt == "steer_crane"
    tub.hold(DUSTIN, 2.5, EAST) if steers else tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert tub.dustin.prompt is None


def test_a_pallet_goes_home_once_its_driver_has_got_down():
    tub = yard(300)
    tub.hold(DUSTIN, 4, EAST)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(7)
    assert (tub.dustin.state, tub.darlene.z) == (MoveState.IDLE, 16)
    assert gap(tub.darlene, tub.place("H")) < 30


def pallet(tub):
    return next(it for it in tub.frame.things.values() if isinstance(it, PalletView))


def test_a_riders_spray_swings_the_pallet_beyond_the_cranes_reach_until_it_stops():
    tub = yard(20)
    tub.hold(DUSTIN, 2.5, EAST)
    assert gap(pallet(tub), tub.place("C")) == pytest.approx(380, abs=2)
    tub.hold(DARLENE, 0.7, aim=WEST, hold=SPRAY)
    assert gap(pallet(tub), tub.place("C")) > 410
    tub.wait(1)
    assert gap(pallet(tub), tub.place("C")) == pytest.approx(380, abs=2)


def test_a_pallet_comes_down_for_a_rider_who_has_fallen_off():
    tub = yard(300)
    tub.hold(DUSTIN, 4, EAST)
    assert pallet(tub).z > 300
    put(tub, DARLENE, tub["C"], -150)
    tub.until(lambda: pallet(tub).z == 16, 6)


def test_the_stamp_needs_ink_for_each_print():
    tub = at("rock middle", asked=1, mailed=1)
    crane = named("stamp crane")

    def stamp():
        return next(it for it in tub.frame.things.values() if isinstance(it, PalletView) and it.crane == crane.id)

    def bring_down_on(place):
        def is_there():
            (x, y), now = place(), stamp()
            tub.pad(DUSTIN, ((x - now.x) / 30, (y - now.y) / 30))
            form = thing(tub, "big form")
            return (
                math.dist((x, y), (now.x, now.y)) < 20 and form.state == "resting" and form.until > tub.frame.tick + 70
            )

        tub.until(is_there)
        tub.pad(DUSTIN)
        tub.pound(DARLENE)
        tub.wait(0.7)
        return thing(tub, "big form").stamps

    def form():
        return thing(tub, "big form").bound_for

    put(tub, DUSTIN, crane, 0, 100)
    put(tub, DARLENE, stamp(), 0, 110)
    tub.hold(DARLENE, 0.35, NORTH)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.6)
    assert bring_down_on(form) == 0
    assert "No ink" in tub.frame.hint
    bring_down_on(lambda: (named("ink pad").x, named("ink pad").y))
    assert [bring_down_on(form), bring_down_on(form)] == [1, 1]


def test_the_lighthouse_is_dark_until_the_form_is_stamped():
    states = []
    for stamped in (0, 1):
        tub = at("harbour office", stamped=stamped)
        tub.wait(0.5)
        states.append(thing(tub, "beacon").state)
    assert states == ["dark", "lit"]
