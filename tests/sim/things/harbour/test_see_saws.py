"""See-saws, and what they throw."""

import math

import pytest

from game.core.command import RestartCheckpoint, Teleport
from game.kinds.harbour.seesaw import ends_of
from tests.support.bot_runs import bot_run, uses_bot_run
from tests.support.harbour import at, count, drop_on, gap, harbour, named, pound_hard, put, reloaded, spring, thing
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, INTERACT, JUMP, WEST, Tub, a, tub_from


def playground(**seesaw):
    """Dustin is on the seat, and Darlene on the pedal."""
    tub = tub_from(
        """
        . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . .
        1 2 . . s . S . p . . . . . . . . T . .
        . . . . . . . . . . . . . . . . . . . .
        . . M . . . . . . . . . . . . . . . . .
        """,
        S=a("seesaw", to="T", **seesaw),
        T=a("landmark"),
        M=a("magnet"),
    )
    tub.swim(DARLENE, "p")
    tub.swim(DUSTIN, "s")
    return tub


def test_a_pound_on_the_pedal_throws_the_seated_duck_to_the_target_even_across_a_load():
    tub = playground()
    tub.pound(DARLENE)
    tub.wait(0.4)
    reloaded(tub)
    tub.wait(2)
    assert gap(tub.dustin, tub.place("T")) < 1
    assert tub.highest(DUSTIN) > 280
    assert tub["S"].state == "ready"


def test_a_pound_on_the_seat_throws_nobody():
    tub = playground()
    tub.pound(DUSTIN)
    assert all(frame.things[tub["S"].id].state == "ready" for frame in tub.frames)


def test_a_stiff_see_saw_shrugs_off_a_high_jump_and_gives_to_a_pound_from_a_launch():
    tub = playground(drop=200)
    spring(tub, DARLENE)
    tub.tap(DARLENE, CROUCH)
    tub.until(lambda: tub["S"].state == "strained")
    tub.swim(DUSTIN, "p")
    tub.pound(DARLENE)
    tub.until(lambda: tub.dustin.z > 320)
    tub.tap(DUSTIN, CROUCH)
    tub.until(lambda: tub["S"].state == "tipped", 1)


def test_a_magnet_goes_by_air_mail_and_comes_home_if_nobody_can_get_at_it():
    tub = playground(load="tool")
    tub.swim(DUSTIN, "M")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, "s")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, "1")
    tub.pound(DARLENE)
    tub.until(lambda: gap(tub["M"], tub.place("T")) < 1, 2)
    tub.until(lambda: gap(tub["M"], tub.place("M")) < 1, 5)
    assert not tub.dustin.tool


def test_a_thrown_weight_tips_the_see_saw_that_it_lands_on():
    tub = tub_from(
        """
        . . . . . . . . . . . . . . . . . .
        1 . s . S . . . . . 2 . . p . W . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . T . . .
        """,
        S=a("seesaw", to="T"),
        W=a("seesaw", to="S", load="weight"),
        T=a("landmark"),
    )
    tub.swim(DUSTIN, "s")
    tub.hold(DARLENE, 0.5, EAST, JUMP)
    tub.swim(DARLENE, "p")
    assert gap(tub.darlene, ends_of(tub["W"], 0, tub["W"].angle)[1]) < 40
    tub.pound(DARLENE)
    tub.until(lambda: gap(tub.dustin, tub.place("T")) < 1, 4)


@pytest.mark.slow
@uses_bot_run("blocks")
def test_the_see_saws_count_as_crossed_though_one_duck_zips_off_before_the_other_reaches_the_dock():
    world = bot_run("blocks").world_when(lambda frame: all(6000 < it.x < 6800 and it.y < 2300 for it in frame.ducks))
    tub = Tub(world)
    tub.step(Teleport(DARLENE, 4950, 1735), Teleport(DUSTIN, 6100, 1950))
    tub.pad(DUSTIN, WEST)
    tub.until(lambda: world.story.quest == "Use the magnet to pull the boat along")
    assert [quest.id for quest in world.story.quests] == ["stamp", "tow"]


@pytest.mark.parametrize(("pound", "target"), [(Tub.pound, "N"), (pound_hard, "F")], ids=["soft", "hard"])
def test_a_thrown_weight_passes_on_how_hard_it_was_pounded(pound, target):
    tub = tub_from(
        """
        . . . . . . . . . . . . . . . . . .
        1 . s . S . . . . . 2 . . p . W . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . N . . . . . F . . .
        """,
        S=a("seesaw", to="N", far="F"),
        W=a("seesaw", to="S", load="weight"),
        N=a("landmark"),
        F=a("landmark"),
    )
    tub.swim(DUSTIN, "s")
    tub.hold(DARLENE, 0.5, EAST, JUMP)
    tub.swim(DARLENE, "p")
    pound(tub, DARLENE)
    tub.until(lambda: gap(tub.dustin, tub.place(target)) < 1 and not tub.dustin.riding, 5)


def test_no_pound_tips_a_stiff_see_saw():
    tub = at("long run", over=1, isles=1)
    drop_on(tub, DUSTIN, named("stiff see-saw"), 112)
    pound_hard(tub, DUSTIN)
    tub.until(lambda: thing(tub, "stiff see-saw").state == "strained", 1)
    tub.wait(0.1)
    assert "heavier" in tub.frame.hint


def test_grandma_throws_both_ducks_and_jumps_again_for_one_who_hopped_off():
    tub = at("last wall flag", stamped=1, tossed=1, perched=1)
    seesaw = named("last see-saw")
    put(tub, DUSTIN, seesaw, -200)
    tub.hold(DUSTIN, 0.3, EAST)
    tub.wait(2)
    assert thing(tub, "last see-saw").state == "ready"
    drop_on(tub, DARLENE, seesaw, -140)
    tub.hold(DARLENE, 0.6, WEST)
    tub.until(lambda: tub.dustin.riding, 2)
    tub.wait(3.5)
    assert (tub.dustin.x > seesaw.x + 500, tub.darlene.x < seesaw.x, count(tub, "vaulted")) == (True, True, 0)
    drop_on(tub, DARLENE, seesaw, -112)
    tub.until(lambda: count(tub, "vaulted"), 5)
    assert tub.darlene.x > seesaw.x + 500


@pytest.mark.parametrize(("pound", "state"), [(Tub.pound, "wobbling"), (pound_hard, "fallen")], ids=["soft", "hard"])
def test_a_skittle_with_a_hard_hat_falls_only_to_a_hard_throw_at_the_cross_hair(pound, state):
    tub = at("skittle alley", flung=1, skittles=5)
    tough = next(it for it in harbour().objects.values() if it.kind == "skittle" and it.properties.tough)
    put(tub, DUSTIN, named("spyglass"), 80)
    drop_on(tub, DARLENE, named("skittle see-saw"), -112)
    tub.tap(DUSTIN, INTERACT)
    while math.dist(sight := thing(tub, "spyglass").sight, (tough.x, tough.y)) > 12:
        tub.hold(DUSTIN, 1 / 60, (tough.x - sight[0], tough.y - sight[1]))
    pound(tub, DARLENE)
    tub.until(lambda: thing(tub, "skittle see-saw").state == "tipped", 1)
    tub.hold(DUSTIN, 0.5, WEST)  # too late to move this throw
    tub.until(lambda: tub.frame.things[tough.id].state == state, 2)


@pytest.mark.parametrize("is_there", [False, True])
def test_air_mail_over_hot_water_is_caught_from_the_raft_or_comes_back(is_there):
    tub, seesaw = at("lighthouse", asked=1, paid=1), named("air mail")
    put(tub, DUSTIN, named("lighthouse magnet"), -50)
    tub.wait(0.2)
    tub.tap(DUSTIN, INTERACT)
    put(tub, DUSTIN, seesaw, -112, 100)
    tub.wait(0.2)
    tub.tap(DUSTIN, INTERACT)
    if is_there:
        put(tub, DARLENE, named("mail jetty"))
        tub.hold(DARLENE, 0.1, WEST)
        tub.hold(DARLENE, 0.5, WEST, JUMP)
    drop_on(tub, DUSTIN, seesaw, 112)
    tub.until(lambda: named("mail drop").y - thing(tub, "mail raft").y < 240, 5)
    tub.pound(DUSTIN)
    tub.wait(1.8)
    assert bool(tub.darlene.tool) == is_there
    assert ("Splash" in (tub.frame.hint or "")) != is_there
    assert (thing(tub, "lighthouse magnet").x == seesaw.x - 112) != is_there


def test_a_restart_in_mid_flight_ends_the_flight():
    tub = playground()
    tub.pound(DARLENE)
    tub.wait(0.3)
    tub.step(RestartCheckpoint())
    tub.wait(2)
    assert gap(tub.dustin, tub.place("1")) < 40
