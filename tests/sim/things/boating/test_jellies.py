"""Giggles pass between jellyfish and ducks, and a giggling jellyfish bounces the boat."""

import pytest

from tests.support.boating import (
    FIRST,
    across,
    boat_of,
    happenings,
    hearts,
    put,
    sail_to,
    shoot,
)
from tests.support.tub import DARLENE, DUSTIN, EAST, NORTH, SPRAY, a, tub_from

GROTTO = put("grotto", 0, 0, (3000, 1000))
DRY = {"umbrella": True}


def lit(tub, number):
    return any(frame.things[number].state == "on" for frame in tub.frames)


def test_a_giggle_runs_down_a_row_once_and_stops_at_a_gap():
    dry = a("jelly", **DRY)
    tub = tub_from("1 . A . . B . . C . . . . D\n2 . . . . . . . . . . . . .", A=a("jelly"), B=dry, C=dry, D=dry)
    tub.hold(DUSTIN, 0.2, hold=SPRAY, aim=EAST)
    tub.wait(1.2)
    assert [tub[letter].state for letter in "ABCD"] == ["on", "on", "on", "off"]
    tub.wait(6)
    assert happenings(tub, "jelly").count("on") == 3


def test_an_umbrella_keeps_the_spray_off():
    tub = tub_from("1 . A\n2 . .", A=a("jelly", **DRY))
    tub.hold(DUSTIN, 1, hold=SPRAY, aim=EAST)
    assert set(happenings(tub, "jelly")) == {"kept_dry"}


@pytest.mark.parametrize("relays", [True, False])
def test_a_giggle_runs_out_before_a_far_jellyfish_unless_the_partner_takes_it_on(harbour, relays):
    tub = harbour(put("jelly", 360, 40), put("jelly", 1750, 60, **DRY), GROTTO)
    tub.hold(DARLENE, 1.9 * relays, (1, -0.15))
    tub.hold(DUSTIN, 0.2, hold=SPRAY, aim=NORTH)
    tub.pad(DUSTIN, (1, -0.15))
    tub.until(lambda: happenings(tub, "giggle").count("caught") == 2)
    tub.hold(DARLENE, 5, (1, -0.1))
    assert lit(tub, FIRST + 1) == relays


@pytest.mark.parametrize("tickles", [True, False])
def test_a_boat_bounces_over_a_wall_only_on_a_giggling_jellyfish(afloat, tickles):
    tub = afloat(put("jelly", 1400, bounce=280), across("platform", 1630, top=130))
    sail_to(tub, 900)
    if tickles:
        shoot(tub, DARLENE, FIRST)
    tub.wait(4)
    assert (boat_of(tub).x > 1800, hearts(tub)) == ((True, 3) if tickles else (False, 2))


def test_a_boat_that_has_hit_the_wall_can_still_bounce_over_it(afloat):
    tub = afloat(put("jelly", 1400, bounce=280), across("platform", 1630, top=130))
    tub.wait(6)
    shoot(tub, DARLENE, FIRST)
    tub.wait(3)
    assert (boat_of(tub).x > 1800, hearts(tub)) == (True, 2)
