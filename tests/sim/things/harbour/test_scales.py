"""The scales."""

from game.core.command import RestartCheckpoint
from tests.support.harbour import at, drop_on, named, put, reloaded, thing
from tests.support.tub import (
    DARLENE,
    DUSTIN,
    NORTH,
    QUACK,
)


def scales():
    """Dustin is on the east pan, and Darlene on the west. Each has two ducklings."""
    tub = at("weigh house", ducklings=4, flung=1, skittles=7)
    drop_on(tub, DUSTIN, named("east pan"))
    drop_on(tub, DARLENE, named("west pan"))
    return tub


def test_ducklings_tip_the_scales_and_a_restart_levels_them():
    tub = scales()
    tub.wait(2)
    assert tub.dustin.z == tub.darlene.z == 70
    tub.tap(DARLENE, QUACK)
    tub.wait(2)
    reloaded(tub)
    tub.until(lambda: (tub.dustin.z, tub.darlene.z) == (400, 16), 4)
    assert (thing(tub, "east pan").weight, thing(tub, "west pan").weight) == (3, 7)
    tub.step(RestartCheckpoint())
    assert thing(tub, "east pan").z == thing(tub, "west pan").z == 70


def test_a_load_on_one_pan_alone_sinks_it_and_leaves_the_other_within_a_jump():
    tub = at("weigh house", flung=1, skittles=7)
    drop_on(tub, DUSTIN, named("east pan"))
    tub.until(lambda: (thing(tub, "east pan").z, thing(tub, "west pan").z) == (16, 70), 2)
    put(tub, DUSTIN, named("weigh house"))
    tub.until(lambda: thing(tub, "east pan").z == 70, 4)


def test_the_scales_keep_still_while_a_duck_is_up_and_level_once_both_are_down():
    tub = scales()
    tub.tap(DARLENE, QUACK)
    tub.until(lambda: tub.dustin.z == 400, 6)
    tub.hold(DUSTIN, 0.5, NORTH)
    tub.wait(4)
    assert thing(tub, "east pan").z == 400
    put(tub, DUSTIN, named("weigh house"))
    tub.until(lambda: thing(tub, "east pan").z == 70, 6)
