"""How the picture tells the level of the water."""

import pygame

from game.ui.hud.tide_gauge import TideGauge
from game.view.overview import overview
from tests.support.tub import DUSTIN, INTERACT, NORTH, SOUTH, a, tub_from

BATH = "1 P . . . . . .\n. . . . . . . .\n2 . . . . . . L\n. . . . . . . .\n. . . . . . . ."


def holding_the_plug():
    tub = tub_from(BATH, P=a("plug", high=135), L=a("launch_post", top=370))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_drained_water_is_far_paler_than_usual_and_full_water_far_darker():
    tub, greens = holding_the_plug(), []
    for seconds, stick in ((1.5, SOUTH), (100 / 95, NORTH), (2, NORTH)):
        tub.hold(DUSTIN, seconds, stick)
        picture = overview(tub.world.level, tub.frame, 0.25)
        greens.append(pygame.transform.average_color(picture, (56, 20, 32, 32))[1])
    drained, usual, full = greens
    assert drained > usual + 25
    assert full < usual - 50


def test_the_gauge_names_the_level_and_leaves_once_the_water_has_long_been_still():
    tub = holding_the_plug()
    gauge = TideGauge(tub.world.level)
    assert gauge.wanted(tub.frame) is None
    tub.hold(DUSTIN, 1.5, SOUTH)
    assert gauge.wanted(tub.frame) == "Nearly empty"
    tub.hold(DUSTIN, 3, NORTH)
    shown = [gauge.wanted(tub.frame) for _ in range(13 * 60)]
    assert (shown[0], shown[-1]) == ("Deep water", None)


def test_a_launch_post_measures_from_the_water():
    tub = holding_the_plug()
    tub.hold(DUSTIN, 2, NORTH)
    assert (tub["L"].z, tub["L"].above) == (135, 235)
