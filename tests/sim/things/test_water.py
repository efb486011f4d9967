"""Currents, whirlpools, and water that rises and falls."""

import gc

import msgspec
import pygame
import pytest

from game.core.events import KnockedOut, Placed
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.view.terrain.plan import plan_of
from game.view.terrain.relief import Relief
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, NORTH, QUACK, SOUTH, SPRAY, a, tub_from


def holding_the_plug(picture, **legend):
    tub = tub_from(picture, P=a("plug"), **legend)
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.riding == tub["P"].id
    return tub


def test_a_current_carries_an_idle_duck_and_a_float_its_way():
    tub = tub_from(
        "C . . . . . . . .\n. 1 . . . . . . .\n. . . F . . . . .\n. . . . . . . . C\n2 . . . . . . . .",
        C=a("current", speed=120),
        F=a("float"),
    )
    before = tub.frame
    tub.wait(2)
    assert (tub.dustin.x - before.ducks[0].x, tub.dustin.y) == pytest.approx((240, before.ducks[0].y), abs=6)
    assert tub["F"].x > before.things[tub["F"].id].x + 100
    assert tub.darlene.x == before.ducks[1].x


def test_hopping_gains_nothing_against_a_torrent():
    tub = tub_from("1 C . . . . . . . . . .\n2 . . . . . . . . . C .", C=a("current", heading=180, speed=560))
    for _ in range(12):
        tub.hold(DUSTIN, 0.5, EAST, JUMP)
        tub.hold(DUSTIN, 0.3, EAST)
    assert max(frame.ducks[0].x for frame in tub.frames) < 8 * 64


def test_a_whirlpool_draws_a_duck_to_its_eye_and_it_pops_back_outside():
    rows = [". " * 14] * 5
    tub = tub_from(
        "\n".join([*rows, "1 . . . . . . W . . . . . .", *rows, "2" + " ." * 13]), W=a("whirlpool", radius=300)
    )
    tub.hold(DUSTIN, 0.9, EAST)
    tub.until(lambda: tub.events(Placed))
    assert tub.events(KnockedOut) == [KnockedOut(DUSTIN, "whirlpool")]
    assert tub.dustin.x < tub["W"].x - 300


def test_one_duck_fills_the_bath_and_the_other_swims_onto_a_top_that_no_jump_makes():
    tub = holding_the_plug("1 P . . . .\n. . . . . .\n2 . . L L L", L=a("platform", top=200))
    tub.hold(DUSTIN, 1.5, NORTH)
    assert tub.frame.water == tub.darlene.z == tub.dustin.z == 110
    tub.hold(DARLENE, 0.3, EAST)
    tub.hold(DARLENE, 0.9, EAST, JUMP)
    tub.tap(DUSTIN, QUACK)
    tub.wait(1.5)
    assert (tub.frame.water, tub.dustin.z, tub.darlene.z) == (0, 0, 200)


def test_a_sunken_button_takes_a_pound_only_once_it_is_drained():
    picture = "1 P . . . .\n. . S . . .\n2 . . B . .\n. . . . S ."
    tub = holding_the_plug(picture, S=a("platform", top=-85), B=a("button"))
    tub.swim(DARLENE, to="B")
    tub.pound(DARLENE)
    assert (tub["B"].state, tub["B"].z) == ("off", -85)
    tub.hold(DUSTIN, 1.5, SOUTH)
    tub.pound(DARLENE)
    assert (tub["B"].state, tub.darlene.z, tub.frame.water) == ("on", -85, -100)


def test_floats_and_ducklings_go_with_the_water_and_a_save_keeps_its_level():
    tub = holding_the_plug("1 P . . . D\n2 . . . . .\n. . . . . F", D=a("duckling"), F=a("float"))
    tub.hold(DUSTIN, 0.5, NORTH)
    assert tub["D"].z == tub["F"].z == tub.frame.water > 40
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    assert msgspec.structs.replace(World(tub.world.level, saved=saved).frame, events=tub.frame.events) == tub.frame


@pytest.mark.parametrize(("stick", "level"), [(NORTH, 110), (SOUTH, -100)])
def test_ducklings_in_line_go_with_the_water_too(stick, level):
    tub = holding_the_plug("1 P . . . . . .\n. . . . . . . .\n2 . . D . . . .", D=a("duckling"))
    tub.hold(DARLENE, 1.3, EAST)
    tub.hold(DUSTIN, 1.5, stick)
    tub.wait(0.5)
    assert (tub["D"].state, tub["D"].z, tub.frame.water) == ("following", level, level)


def test_the_plug_s_prompt_makes_way_once_the_water_has_been_moved_and_is_back_at_the_next_hold():
    tub = holding_the_plug("1 P . . .\n. . . . .\n2 . . . .")
    tub.wait(5)
    tub.hold(DUSTIN, 0.2, NORTH)
    assert tub.dustin.prompt == "plug"
    tub.hold(DUSTIN, 1, SOUTH)
    assert tub.dustin.prompt is None
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.5)
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.prompt == "plug"


def test_a_stone_that_the_water_will_cover_is_no_place_to_pop_back_to():
    picture = """
        1 P . ~ ~ ~ ~ ~
        . . . S ~ ~ ~ ~
        2 . . ~ ~ A ~ ~
        . . . ~ ~ ~ ~ S
        """
    tub = holding_the_plug(picture, S=a("platform", top=-85))
    tub.hold(DUSTIN, 1.5, SOUTH)
    tub.swim(DARLENE, to="A")
    tub.hold(DARLENE, 0.2, EAST)
    tub.tap(DUSTIN, QUACK)
    tub.wait(8)
    assert len(tub.events(KnockedOut)) == 1


def test_a_tide_moves_the_water_only_while_its_condition_holds():
    tub = tub_from("1 . Z T\n2 . . .", Z=a("zone", do="+flood"), T=a("tide", level=60, when="flood >= 1"))
    tub.wait(1)
    assert tub.frame.water == 0
    tub.swim(DUSTIN, to="Z")
    tub.wait(2)
    assert tub.frame.water == tub.darlene.z == 60


def test_the_magnet_finds_a_sunken_bollard_only_once_it_is_drained_and_sees_past_it():
    tub = tub_from(
        """
        . . . . . S S S . . . . .
        M 2 . . . S B S . . . F .
        . . . . . S S S . . . . .
        . . . . . . . . . . . . .
        1 P . . . . . . . . . . .
        """,
        M=a("magnet"),
        P=a("plug"),
        S=a("platform", top=-80),
        B=a("bollard"),
        F=a("bollard"),
    )
    tub.wait(0.1)
    tub.tap(DARLENE, INTERACT)
    tub.hold(DARLENE, 1, hold=SPRAY, aim=EAST)
    assert tub.darlene.x < 2 * 64
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DUSTIN, 1.5, SOUTH)
    for post in "BF":
        tub.hold(DARLENE, 1, hold=SPRAY, aim=EAST)
        tub.wait(0.2)
        assert tub.darlene.x == pytest.approx(tub[post].x, abs=70)


def test_what_a_plug_uncovers_is_drawn():
    tub = holding_the_plug("1 P . . . .\n2 . . S S .", S=a("platform", top=-72))
    plan = plan_of(tub.world.level)
    assert plan.floor_under(*tub.place("S"), 100, water=-100) == 28


def test_a_plug_can_be_taken_while_a_line_plays_in_passing_and_the_line_goes_on():
    chat = """
        format = 1
        nodes.start = { kind = "start", next = ["long"] }
        nodes.long = { kind = "line", speaker = "gus", text = "Take the chain.", duration = 9 }
    """
    zone = a("zone", dialogue="chat.toml", passing=True)
    tub = tub_from("Z . . . .\n1 P . . 2\nZ . . . .", files={"chat.toml": chat}, P=a("plug"), Z=zone)
    tub.wait(0.5)
    tub.tap(DUSTIN, INTERACT)
    assert (tub.dustin.riding, tub.frame.talk.player) == (tub["P"].id, DUSTIN)


def test_whoever_holds_the_plug_looks_at_a_partner_on_a_top_and_not_at_its_foot():
    tub = holding_the_plug("1 P . . . . . .\n. . . . . . . .\n2 . . S S S S S", S=a("platform", top=60))
    tub.pad(DARLENE, EAST, JUMP)
    tub.until(lambda: tub.darlene.x > tub.place("S")[0] - 150)
    tub.pad(DARLENE, EAST)
    tub.wait(0.4)
    tub.pad(DARLENE, EAST, JUMP)
    tub.until(lambda: tub.darlene.z == tub.darlene.floor == 60)
    assert [(it.x, it.y, it.z) for it in tub.dustin.camera.subjects] == [(tub.darlene.x, tub.darlene.y, 60)]


def test_the_pictures_of_a_rising_tide_do_not_pile_up():
    tub = holding_the_plug("1 P . . . . .\n. . . S S S S\n2 . . S C S S", S=a("platform", top=100), C=a("chest"))
    renderer, screen, counts = WorldRenderer(tub.world.level, (480, 270)), pygame.Surface((480, 270), 0, 32), []
    tub.pad(DUSTIN, NORTH)
    for _ in range(2):
        for _ in range(25):
            tub.step()
            renderer.feed(tub.frame)
            renderer.draw(screen, 1)
        counts.append(sum(type(each) is Relief for each in gc.get_objects()))
    assert counts[1] - counts[0] < 10
