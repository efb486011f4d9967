"""The boat's cannon has to be aimed and timed: its tank, clams, and what rings a gong."""

import pytest

from tests.support.boating import (
    FIRST,
    across,
    drive_to,
    happenings,
    hearts,
    put,
    shoot,
)
from tests.support.tub import DARLENE, DUSTIN, SOUTH, SPRAY

POOL = across("backwater", 900, 1400)


def shots(tub):
    return happenings(tub, "ball").count("fired")


def test_a_held_trigger_empties_the_tank_which_fills_only_once_it_is_let_go(afloat):
    tub = afloat(tank=4)
    tub.hold(DARLENE, 3, hold=SPRAY)
    assert shots(tub) == 4
    assert "Let go" in tub.frame.hint
    tub.wait(1.3)
    tub.hold(DARLENE, 2, hold=SPRAY)
    assert shots(tub) == 8


def test_a_clam_takes_a_shot_while_it_yawns(afloat):
    tub = afloat(put("clam", 1400, 250), POOL, tank=4)
    tub.wait(4)
    tub.until(lambda: tub.frame.things[FIRST].gape > 0.9)
    shoot(tub, DARLENE, FIRST)
    tub.wait(0.5)
    assert tub.frame.things[FIRST].state == "on"


def test_a_clam_never_opens_for_a_gunner_who_keeps_firing(afloat):
    tub = afloat(put("clam", 1400, 250), POOL, tank=4)
    tub.wait(4)
    tub.until(lambda: tub.frame.things[FIRST].gape)
    tub.until(lambda: not tub.frame.things[FIRST].gape)
    for _ in range(20):
        shoot(tub, DARLENE, FIRST)
        tub.wait(0.3)
    assert (tub.frame.things[FIRST].state, tub.frame.things[FIRST].is_cross) == ("off", True)


def test_water_does_not_ring_a_gong_and_the_players_are_told_why(afloat):
    tub = afloat(put("gong", 1400, 250), POOL)
    tub.wait(4)
    shoot(tub, DARLENE, FIRST)
    tub.wait(0.6)
    assert tub.frame.things[FIRST].state == "off"
    assert "too soft" in tub.frame.hint


@pytest.mark.parametrize(("y", "rings"), [(700, True), (400, False)])
def test_a_bath_bomb_rings_the_gong_only_from_where_its_dots_are_gold(afloat, y, rings):
    tub = afloat(put("gong", 1900, 200), put("bath_bomb", 1500), POOL)
    drive_to(tub, DUSTIN, 1230, y)
    assert tub.frame.things[FIRST + 1].is_lined_up == rings
    shoot(tub, DARLENE, FIRST + 1)
    tub.wait(3.5)
    assert (tub.frame.things[FIRST].state == "on", tub.frame.things[FIRST + 1].x) == (rings, 1500)


@pytest.mark.parametrize("dodges", [True, False])
def test_a_hammerhead_rings_the_gong_only_if_the_boat_gets_out_of_its_way(afloat, dodges):
    tub = afloat(put("gong", 1050, 200), put("hammerhead", 1650, 600), POOL)
    drive_to(tub, DUSTIN, 1350, 400)
    shoot(tub, DARLENE, FIRST + 1)
    tub.hold(DUSTIN, 3.5, SOUTH if dodges else (0, 0))
    assert (tub.frame.things[FIRST].state, hearts(tub)) == (("on", 3) if dodges else ("off", 2))


def test_a_bath_bomb_that_misses_stops_at_a_wall(afloat):
    tub = afloat(put("bath_bomb", 1500), across("wall", 1800), POOL)
    drive_to(tub, DUSTIN, 1230, 500)
    shoot(tub, DARLENE, FIRST)
    tub.wait(2)
    assert 1750 < max(frame.things[FIRST].x for frame in tub.frames) < 1830


def test_a_puffer_on_a_bath_bombs_line_has_to_be_shot_first(afloat):
    tub = afloat(put("gong", 2000), put("bath_bomb", 1500), put("puffer", 1740), POOL)
    drive_to(tub, DUSTIN, 1230, 500)
    assert not tub.frame.things[FIRST + 1].is_lined_up
    assert "in the way" in tub.frame.hint
    shoot(tub, DARLENE, FIRST + 2)
    tub.wait(1)
    assert tub.frame.things[FIRST + 1].is_lined_up


@pytest.mark.parametrize("rebounds", [True, False])
def test_a_bath_bomb_that_rebounds_rings_every_gong_with_one_shot(afloat, rebounds):
    gongs = put("gong", 2000), put("gong", 2000, 160), put("gong", 1500, 160)
    tub = afloat(*gongs, put("bath_bomb", 1500, rebounds=rebounds), POOL)
    drive_to(tub, DUSTIN, 1230, 500)
    shoot(tub, DARLENE, FIRST + 3)
    tub.wait(3)
    assert happenings(tub, "gong").count("on") == (3 if rebounds else 1)


def test_a_swimming_gong_comes_into_line_by_itself_and_swaps_the_crew(afloat):
    tub = afloat(put("gong", 1900, swims=300, heading=90, swaps_crew=True), put("bath_bomb", 1500), POOL)
    drive_to(tub, DUSTIN, 1230, 500)
    tub.until(lambda: tub.frame.things[FIRST].y > 790)
    assert not tub.frame.things[FIRST + 1].is_lined_up
    tub.until(lambda: tub.frame.things[FIRST + 1].is_lined_up)
    shoot(tub, DARLENE, FIRST + 1)
    tub.wait(3)
    assert tub.frame.things[FIRST].state == "on"
    assert tub.frame.duck(DUSTIN).x > tub.frame.duck(DARLENE).x  # at the cannon, in the bow


def test_ducklings_paddle_astern_where_they_hide_neither_duck(afloat):
    tub = afloat(*(put("duckling", 400, 170, lost=False) for _ in range(7)))
    tub.wait(1)
    helm, flock = tub.frame.duck(DUSTIN), [tub.frame.things[FIRST + number] for number in range(7)]
    assert all(140 < helm.x - duckling.x < 320 and abs(duckling.z) < 1 for duckling in flock)


def test_a_bath_bomb_lines_up_with_a_gong_that_is_far_from_the_boat(afloat):
    tub = afloat(put("gong", 2400), put("bath_bomb", 1620), POOL)
    drive_to(tub, DUSTIN, 1100, 500)
    assert tub.frame.things[FIRST + 1].is_lined_up


def test_a_clam_sleeps_until_the_boat_is_near_enough_to_wake_it(afloat):
    tub = afloat(put("clam", 1400, 250, wakes_within=50), put("clam", 1550, 250, wakes_within=2000), POOL)
    yawned = set()
    for _ in range(16):
        tub.wait(0.5)
        yawned |= {clam for clam in (FIRST, FIRST + 1) if tub.frame.things[clam].gape}
    assert yawned == {FIRST + 1}
