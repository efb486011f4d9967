"""Going to bed, and the light going out."""

import pygame
import pytest

from game.core.command import RestartCheckpoint
from game.core.moves import UPRIGHT
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, QUACK, WEST, a, tub_from

BEDROOM = """
    G . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . 1 . . A . . . B . . 2 .
    . . . . . . . . . . . . .
    d e . . . . . . . . . . .
    . f . . . . . . . . . . G
"""


def bedroom(late=1, **extras):
    bed = {"needs": "late = 1", "do": "+dreams"}
    legend = {"A": a("bed", **bed), "B": a("bed", **bed), **{letter: a("duckling") for letter in "def"}}
    return tub_from(BEDROOM, variables={"late": late, "dreams": 0}, **legend, **extras)


def hop_in(tub, player):
    tub.hold(player, 0.5, EAST if player is DUSTIN else WEST)
    tub.tap(player, INTERACT)
    tub.wait(0.6)


def test_nobody_sleeps_until_both_are_in_bed_and_then_nobody_gets_up():
    tub = bedroom()
    hop_in(tub, DUSTIN)
    tub.wait(3)
    assert (tub["A"].state, tub.frame.variables["dreams"]) == ("taken", 0)
    assert (tub.dustin.x, tub.dustin.y) == tub.place("A")
    hop_in(tub, DARLENE)
    for button in (JUMP, INTERACT, QUACK):
        tub.tap(DUSTIN, button, WEST)
    assert (tub["A"].state, tub["B"].state, tub.frame.variables["dreams"]) == ("asleep", "asleep", 2)


def test_a_bed_takes_nobody_before_bedtime():
    tub = bedroom(late=0)
    hop_in(tub, DUSTIN)
    assert (tub["A"].state, tub.dustin.riding) == ("bare", None)


@pytest.mark.parametrize("button", [JUMP, INTERACT, QUACK])
def test_a_duck_that_jumps_on_is_tucked_in_and_may_get_up_and_walk_off(button):
    tub = bedroom()
    tub.hold(DUSTIN, 0.35, EAST, JUMP)
    tub.until(lambda: tub["A"].state == "taken", 2)
    tub.tap(DUSTIN, button)
    tub.wait(1)
    assert tub.dustin.state in UPRIGHT
    tub.hold(DUSTIN, 0.8, WEST)
    assert (tub.dustin.z, tub["A"].state) == (0, "made")


def test_sleepers_wake_when_bedtime_is_over():
    tub = bedroom(G=a("zone", when="dreams = 2", do="late = 0"))
    hop_in(tub, DUSTIN)
    hop_in(tub, DARLENE)
    tub.wait(1)
    assert tub.frame.variables["dreams"] == 2
    assert (tub["A"].state, tub.dustin.riding, tub.darlene.riding) == ("bare", None, None)


def test_going_back_to_the_checkpoint_gets_a_lone_duck_up_but_wakes_no_sleepers():
    tub = bedroom()
    hop_in(tub, DUSTIN)
    tub.step(RestartCheckpoint())
    assert (tub.dustin.x, tub.dustin.y) == tub.place("1")
    hop_in(tub, DUSTIN)
    hop_in(tub, DARLENE)
    tub.step(RestartCheckpoint())
    tub.wait(0.5)
    assert [(duck.x, duck.y) for duck in tub.frame.ducks] == [tub.place("A"), tub.place("B")]
    assert (tub["A"].state, tub["B"].state, tub.frame.variables["dreams"]) == ("asleep", "asleep", 2)


@pytest.mark.parametrize("player", [DUSTIN, DARLENE])
def test_either_sleeper_skips_a_line(player):
    chat = """
        format = 1
        nodes.start = { kind = "start", next = ["long"] }
        nodes.long = { kind = "line", speaker = "grandma", text = "Goodnight.", duration = 9 }
    """
    tub = bedroom(files={"chat.toml": chat}, G=a("rule", when="dreams = 2", dialogue="chat.toml"))
    hop_in(tub, DUSTIN)
    hop_in(tub, DARLENE)
    tub.wait(1)
    assert tub.frame.talk
    tub.tap(player, INTERACT)
    assert not tub.frame.talk


def test_the_ducklings_are_shared_out_and_the_halves_melt():
    tub = bedroom()
    tub.swim(DUSTIN, "e")
    tub.swim(DUSTIN, "1")
    hop_in(tub, DUSTIN)
    hop_in(tub, DARLENE)
    tub.wait(2)
    in_bed = [sum(abs(tub[duckling].x - tub[bed].x) < tub[bed].radius for duckling in "def") for bed in "AB"]
    assert in_bed == [2, 1]
    renderer = WorldRenderer(tub.world.level, (640, 360))
    for frame in tub.frames:
        renderer.feed(frame)
    renderer.draw(pygame.Surface((640, 360), 0, 32), 1)
    assert renderer.is_merged


def test_a_gloom_that_comes_during_play_falls_slowly_and_one_that_was_there_is_dark_at_once():
    assert bedroom(G=a("gloom", darkness=0.6))["G"].darkness == 0.6
    tub = bedroom(G=a("gloom", darkness=0.6, when="dreams = 2"))
    hop_in(tub, DUSTIN)
    hop_in(tub, DARLENE)
    tub.wait(1)
    assert 0.2 < tub["G"].darkness < 0.4
    tub.wait(3)
    assert tub["G"].darkness == 0.6
