"""Assists are Orders, and each makes one rule gentler for one duck."""

import math

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, Assist, Assists, Player
from game.core.events import Catch, FishingCue, KnockedOut, LineBegan, Placed
from game.core.moves import MoveState
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.recording.verify import verify
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, QUACK, SPRAY, WEST, a, cove, tub_from

EVERY_ASSIST = Assists(no_knock_outs=True, easy_fishing=True, aim_help=True, lift=True)
TWO_LINES = """
[nodes.start]
kind = "start"
next = ["one"]
[nodes.one]
kind = "line"
speaker = "grandma"
text = "One."
duration = 1
next = ["two"]
[nodes.two]
kind = "line"
speaker = "grandma"
text = "Two."
duration = 1
"""


def assisted(tub, player=DUSTIN, **assists):
    tub.step(Assist(player, Assists(**assists)))
    return tub


def lifts(tub):
    return [event.player for event in tub.events(Placed) if event.why == "lift"]


def gap(tub):
    return math.dist((tub.dustin.x, tub.dustin.y), (tub.darlene.x, tub.darlene.y))


def test_hot_water_only_puts_an_assisted_duck_back_and_is_still_no_way_across():
    tub = assisted(tub_from("1 . . ~ ~ . .\n2 . . ~ ~ . ."), no_knock_outs=True)
    tub.pad(DARLENE, EAST)
    tub.hold(DUSTIN, 5, EAST)
    assert {event.player for event in tub.events(KnockedOut)} == {DARLENE}
    assert Placed(DUSTIN, "recovered") in tub.events(Placed)
    assert max(frame.duck(DUSTIN).x for frame in tub.frames) < 4 * 64


@pytest.mark.parametrize("no_knock_outs", [False, True])
def test_dozer_cannot_knock_out_an_assisted_pair(no_knock_outs):
    rows = [["."] * 16 for _ in range(12)]
    rows[6][4], rows[7][4], rows[6][10] = "1", "2", "D"
    tub = tub_from("\n".join(map(" ".join, rows)), D=a("dozer"))
    for player in Player:
        assisted(tub, player, no_knock_outs=no_knock_outs)
    tub.wait(15)
    assert any(mark.live for frame in tub.frames for mark in frame.marks)
    assert bool(tub.events(KnockedOut)) != no_knock_outs


@pytest.mark.parametrize("easy", [False, True])
def test_a_child_who_only_mashes_jump_lands_fish_with_easier_fishing(easy):
    tub = assisted(tub_from("\n".join([". " * 12] * 4 + ["2 . . . 1" + " ." * 7] + [". " * 12] * 4)), easy_fishing=easy)
    tub.hold(DUSTIN, 1.5, hold=INTERACT)
    for _ in range(200):
        tub.tap(DUSTIN, JUMP)
        tub.wait(0.3)
    assert any(catch.caught for catch in tub.events(Catch)) == easy
    assert (FishingCue(DUSTIN, "scared") in tub.events(FishingCue)) != easy


@pytest.mark.parametrize(("aim_help", "state"), [(False, "off"), (True, "on")])
def test_aim_help_finds_a_wheel_well_off_to_the_side(aim_help, state):
    tub = assisted(tub_from(". . W\n. . .\n. . .\n1 . .\n2 . .", W=a("wheel")), aim_help=aim_help)
    tub.hold(DUSTIN, 2, hold=SPRAY)
    assert tub["W"].state == state


def test_aim_help_leaves_the_jet_on_what_it_points_at():
    tub = assisted(tub_from(". . W .\n. . . .\n. . . .\n1 . . M\n2 . . .", W=a("wheel"), M=a("mud")), aim_help=True)
    tub.hold(DUSTIN, 0.3, hold=SPRAY)
    assert tub.frames[-1].duck(DUSTIN).stream.hits == "mud"


def test_holding_quack_brings_an_assisted_duck_over_hot_water_and_nobody_else():
    tub = assisted(tub_from("1 . . ~ ~ ~ ~ . . . 2"), lift=True)
    tub.hold(DARLENE, 2, hold=QUACK)
    tub.hold(DUSTIN, 0.3, hold=QUACK)
    tub.wait(1)
    assert not lifts(tub)
    tub.hold(DUSTIN, 3, hold=QUACK)
    assert lifts(tub) == [DUSTIN]
    assert gap(tub) < 100


def test_no_lift_passes_a_gate_that_one_duck_held_for_the_other():
    tub = tub_from(
        """
        2 . . . . . . . G . . x
        1 . . P . . . . # . . .
        """,
        G=a("door"),
        P=a("plate", opens="G"),
    )
    tub.swim(DUSTIN, to="P")
    tub.swim(DARLENE, to="x")
    tub.swim(DUSTIN, to="1")
    assisted(tub, lift=True).wait(1)
    tub.pad(DUSTIN, hold=QUACK)
    tub.wait(2)
    assert tub.dustin.lift.refused
    assert not lifts(tub)

    tub.swim(DUSTIN, to="P")
    tub.swim(DARLENE, to="2")
    tub.swim(DUSTIN, to="1")
    tub.wait(1)
    tub.hold(DARLENE, 3, EAST)
    tub.hold(DUSTIN, 1, hold=QUACK)
    assert lifts(tub) == [DUSTIN]
    assert tub.dustin.x < 8 * 64


def test_no_lift_follows_a_launch():
    tub = assisted(tub_from(". . . . . . . . . .\n. . . . . . 2 1 . ."), lift=True)
    tub.pound(DUSTIN)
    tub.hold(DARLENE, 2, WEST)
    tub.hold(DUSTIN, 2, hold=QUACK)
    assert gap(tub) > 300
    assert not lifts(tub)


def test_a_line_waits_for_a_press():
    tub = tub_from("1 N\n2 .", {"talk.toml": TWO_LINES}, N=a("npc", name="grandma", dialogue="talk.toml"))
    assisted(tub, patient_lines=True).tap(DUSTIN, INTERACT)
    tub.wait(10)
    assert (tub.frame.talk.text, tub.frame.talk.waits) == ("One.", True)
    tub.tap(DUSTIN, INTERACT)
    assert (tub.frame.talk.text, tub.frame.talk.waits) == ("Two.", False)
    assisted(tub).wait(1.1)
    assert tub.dustin.state is MoveState.IDLE


def test_a_line_in_passing_is_only_drawn_out():
    tub = tub_from("1 . Z\n2 . .", {"talk.toml": TWO_LINES}, Z=a("zone", dialogue="talk.toml", passing=True))
    assisted(tub, patient_lines=True).hold(DUSTIN, 6, EAST)
    assert len(tub.events(LineBegan)) == 2
    assert sum(frame.talk is not None for frame in tub.frames) == pytest.approx(4 * 60, abs=2)


def test_a_run_with_assists_verifies_and_would_not_without_its_orders(tmp_path):
    def verdict(name, *, tell):
        tub = tub_from("1 . ~ ~ . . . 2")
        with Recorder(tmp_path / name) as recorder:
            recorder.begin(tub.world)
            for tick in range(200):
                orders = [Assist(DUSTIN, EVERY_ASSIST)] if tick == 5 else []
                tub.pad(DUSTIN, EAST, QUACK * (tick > 100))
                tub.step(*orders)
                recorder.add(tuple(tub.pads.values()), orders if tell else [], tub.frame)
        assert lifts(tub)
        return verify(Recording(tmp_path / name)).is_same

    assert verdict("told.duckies", tell=True)
    assert not verdict("untold.duckies", tell=False)


def test_a_bot_that_minds_a_duck_whose_lines_wait_moves_them_on():
    world, bots = World(cove()), BotPair(cove())
    world.step((AT_REST, AT_REST), [Assist(player, Assists(patient_lines=True)) for player in Player])
    frames = [world.step(bots.commands(world.frame)) for _ in range(1500)]
    assert any(frame.talk and frame.talk.waits for frame in frames)
    assert sum(isinstance(event, LineBegan) for frame in frames for event in frame.events) > 2


def test_waking_dozer_sends_an_assisted_pair_back_with_no_knock_out():
    tub = tub_from(". " * 8 + "\n1 . . . . . S .\n2" + " ." * 7, S=a("sleeper"))
    for player in Player:
        assisted(tub, player, no_knock_outs=True)
    while Placed(DUSTIN, "checkpoint") not in tub.events(Placed) and tub.frame.tick < 900:
        tub.tap(DUSTIN, QUACK, EAST)
    assert Placed(DUSTIN, "checkpoint") in tub.events(Placed)
    assert (tub["S"].state, tub.events(KnockedOut)) == ("asleep", [])
