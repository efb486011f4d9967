import math

import pytest

from game.core.command import RestartCheckpoint
from game.core.events import KnockedOut, LevelComplete, Placed, SprayChanged
from game.core.moves import MoveState
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, SPRAY, WEST, a, tub_from


def test_a_gate_stays_open_only_while_the_partner_holds_the_plate():
    tub = tub_from("1 . . . G . X\n2 . P . # . .", G=a("door"), P=a("plate", opens="G"))
    tub.hold(DUSTIN, 1.5, EAST)
    assert tub.dustin.x < 4 * 64
    tub.swim(DARLENE, to="P")
    tub.swim(DUSTIN, to="X")
    tub.swim(DARLENE, to="2")
    assert tub["G"].state == "closed"


def test_a_gate_never_closes_on_a_duck():
    tub = tub_from("1 . . . G . X\n2 . P . # . .", G=a("door"), P=a("plate", opens="G"))
    tub.swim(DARLENE, to="P")
    tub.swim(DUSTIN, to="G")
    tub.swim(DARLENE, to="2")
    assert tub["G"].state == "open"
    tub.swim(DUSTIN, to="X")
    assert tub["G"].state == "closed"


def test_spray_turns_a_wheel_which_runs_down_again():
    tub = tub_from("1 . . . W . G\n2 . . . . . .", G=a("door"), W=a("wheel", opens="G"))
    tub.hold(DUSTIN, 1, hold=SPRAY)
    assert (tub["G"].state, tub.dustin.stream.hits) == ("open", "wheel")
    tub.wait(2)
    assert tub["G"].state == "closed"
    assert [event.on for event in tub.events(SprayChanged)] == [True, False]


@pytest.mark.parametrize(("between", "washed"), [({"top": 200}, False), ({"top": 300, "bottom": 200}, True)])
def test_spray_is_stopped_only_by_what_is_at_its_height(between, washed):
    tub = tub_from("1 . B . . M\n2 . . . . .", B=a("platform", **between), M=a("mud", do="+washed"))
    tub.hold(DUSTIN, 2, hold=SPRAY)
    assert ("washed" in tub.frame.variables) == washed


def test_aim_assist_finds_a_target_near_the_line_and_the_right_stick_overrules_facing():
    tub = tub_from("1 . . . . .\n. . . . M .\n. . . . . .\n. . . . . 2", M=a("mud"))
    tub.hold(DUSTIN, 0.2, hold=SPRAY)
    assert tub.dustin.stream.hits == "mud"
    tub.hold(DUSTIN, 0.2, hold=SPRAY, aim=SOUTH)
    assert tub.dustin.stream.x == pytest.approx(tub.dustin.x, abs=1)


@pytest.mark.parametrize(("apart", "opens"), [(0, True), (3, False)])
def test_twin_buttons_open_their_gate_for_good_only_if_pounded_together(apart, opens):
    button = a("button", opens="G", seconds=2)
    tub = tub_from("1 A . . . . . B 2 G", G=a("door", needs_all=True, stays=True), A=button, B=button)
    tub.swim(DUSTIN, to="A")
    tub.swim(DARLENE, to="B")
    assert tub["A"].state == "off"
    tub.pound(DUSTIN)
    tub.wait(apart)
    tub.pound(DARLENE)
    tub.wait(4)
    assert (tub["G"].state == "open") == opens


def test_a_gate_with_a_delay_runs_its_effects_at_once_and_sinks_later():
    tub = tub_from("1 A . 2 G", G=a("door", stays=True, delay=3, do="+won"), A=a("button", opens="G", seconds=1))
    tub.swim(DUSTIN, to="A")
    tub.pound(DUSTIN)
    tub.wait(1.5)
    assert (tub.frame.variables["won"], tub["G"].state) == (1, "closed")
    tub.wait(2)
    assert tub["G"].state == "open"


FLOAT = """
    . . . . . . . . . . . . . . . .
    1 . . . F . . . . . . . . . . .
    2 . . . . . . . . . . . . . . .
"""


@pytest.mark.parametrize("how", [{"move": EAST}, {"hold": SPRAY}])
def test_a_float_is_moved_by_a_shove_or_by_spray(how):
    tub = tub_from(FLOAT, F=a("float"))
    tub.hold(DUSTIN, 1.5, **how)
    assert tub["F"].x > tub.place("F")[0] + 100


def test_a_crawling_duck_slips_under_a_float_without_moving_it():
    tub = tub_from(FLOAT, F=a("float", look="soap"))
    tub.hold(DUSTIN, 0.1, hold=CROUCH)
    tub.hold(DUSTIN, 3, EAST, CROUCH)
    assert tub.dustin.x > tub["F"].x + 100
    assert (tub["F"].x, tub["F"].y) == tub.place("F")


def test_a_float_drifts_under_a_bridge_but_not_through_a_ledge():
    def reached(**platform):
        tub = tub_from(
            "1 . F . . B . . . . . .\n2 . . . . B . . . . . .", F=a("float", look="marble"), B=a("platform", **platform)
        )
        tub.hold(DUSTIN, 2, hold=SPRAY)
        return max(frame.things[tub["F"].id].x for frame in tub.frames)

    assert reached(top=60) < 5 * 64 < 6 * 64 < reached(top=200, bottom=150)


def test_a_raft_carries_its_rider_and_comes_home_when_it_is_left():
    tub = tub_from(FLOAT, F=a("float", look="raft", returns=1, steady=True))
    tub.hold(DUSTIN, 0.35, EAST)
    tub.hold(DUSTIN, 0.5, EAST, JUMP)
    tub.swim(DUSTIN, to="F")
    boarded_at = tub.dustin.x
    tub.hold(DARLENE, 1, hold=SPRAY)
    tub.wait(1.5)
    assert tub.dustin.ground == "raft"
    assert tub.dustin.x > boarded_at + 150
    tub.hold(DUSTIN, 3, EAST)
    assert (tub["F"].x, tub["F"].y) == tub.place("F")


HOT = """
    1 . . . C . . X . . ~ ~ ~ ~ ~ ~ ~ ~ . .
    2 . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . .
    . . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ . .
"""


def test_a_knocked_out_duck_pops_back_on_its_own_side_within_two_seconds():
    tub = tub_from(HOT)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.state is MoveState.KNOCKED_OUT)
    tub.pad(DUSTIN)
    tub.until(lambda: tub.dustin.state is MoveState.IDLE, seconds=2)
    assert 8 * 64 < tub.dustin.x < 10 * 64
    assert tub.events(KnockedOut) == [KnockedOut(DUSTIN, "hot")]


def test_the_moment_of_safety_after_a_knock_out_is_no_way_across():
    tub = tub_from(HOT)
    tub.hold(DUSTIN, 12, EAST)
    assert max(frame.duck(DUSTIN).x for frame in tub.frames) < 11 * 64


def test_when_both_are_out_they_return_to_the_checkpoint():
    tub = tub_from(HOT, C=a("checkpoint"))
    tub.pad(DUSTIN, EAST)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: tub.events(Placed))
    assert [event.why for event in tub.events(Placed)] == ["checkpoint", "checkpoint"]
    assert all(math.dist((duck.x, duck.y), tub.place("C")) < 100 for duck in tub.frame.ducks)


def test_a_checkpoint_that_only_one_duck_reached_does_not_fetch_the_other():
    tub = tub_from(HOT, C=a("checkpoint", radius=100))
    tub.swim(DUSTIN, to="X")
    tub.step(RestartCheckpoint())
    assert [(duck.x, duck.y) for duck in tub.frame.ducks] == [tub.place("1"), tub.place("2")]


def test_a_restart_keeps_what_is_solved_and_resets_the_rest():
    tub = tub_from(
        "1 . . M . . . . . .\n. . . . . . . . . .\n2 . F . . . . . . .", M=a("mud", do="+washed"), F=a("float")
    )
    tub.pad(DARLENE, EAST)
    tub.hold(DUSTIN, 2, hold=SPRAY)
    assert tub["F"].x != tub.place("F")[0]
    tub.step(RestartCheckpoint())
    assert (tub["M"].state, tub.frame.variables["washed"], tub["F"].x) == ("clean", 1, tub.place("F")[0])


def test_an_object_is_there_only_while_its_when_holds():
    tub = tub_from(
        "1 . W . X\n2 . W . .\n. . W . .\nP . W . .",
        variables={"down": 0},
        W=a("wall", when="down = 0"),
        P=a("plate", do="+down", undo="-down"),
    )
    tub.hold(DUSTIN, 1, EAST)
    assert tub.dustin.x < 2 * 64
    tub.swim(DARLENE, to="P")
    assert tub["W"] is None
    tub.swim(DUSTIN, to="X")


def test_a_wall_that_appears_around_a_duck_puts_it_outside():
    tub = tub_from(
        "1 . W W W .\n. . W W W .\n2 . . . . .\n. . . . . P", W=a("wall", when="up = 1"), P=a("plate", do="+up")
    )
    tub.swim(DUSTIN, to="W")
    tub.swim(DARLENE, to="P")
    assert not (2 * 64 < tub.dustin.x < 5 * 64 and tub.dustin.y < 2 * 64)


def test_cargo_carried_to_its_dish_stays_there():
    tub = tub_from("1 C . . . . D\n2 . . . . . .", C=a("cargo"), D=a("dish", do="+soap"))
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DUSTIN, 3, EAST, SPRAY)
    assert (tub["C"].state, tub["D"].state, tub.dustin.carrying, tub.frame.variables["soap"]) == (
        "placed",
        "full",
        None,
        1,
    )
    assert all(frame.duck(DUSTIN).stream is None for frame in tub.frames if frame.duck(DUSTIN).carrying)


def test_the_nearest_usable_thing_is_the_target_and_a_chest_opens_once():
    tub = tub_from(". . . . . .\n. A . 1 B .\n2 . . . . .", A=a("chest"), B=a("chest"))
    tub.wait(0.1)
    assert (tub.dustin.target, tub.dustin.verb) == (tub["B"].id, "Open")
    tub.tap(DUSTIN, INTERACT)
    assert (tub["A"].state, tub["B"].state, tub.frame.tally.secrets) == ("closed", "open", 1)
    assert tub.dustin.target != tub["B"].id


@pytest.mark.parametrize(("only", "arrives"), [("", True), ("Grandma", False)])
def test_a_pipe_takes_a_duck_through_a_wall_unless_it_is_reserved(only, arrives):
    tub = tub_from("1 . A # . B .\n. . . # . . .\n2 . . # . . .", A=a("pipe", to="B", only=only), B=a("pipe"))
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert (tub.dustin.x > 4 * 64) == arrives == ("RIDING" in tub.states(DUSTIN))


def test_the_level_ends_when_both_ducks_are_in_the_goal_and_its_conditions_hold():
    picture = "1 . G G\n2 . G G"
    barred, tub = tub_from(picture, G=a("goal", needs="fish >= 1")), tub_from(picture, G=a("goal"))
    for each in (barred, tub):
        each.hold(DUSTIN, 1, EAST)
        assert not each.frame.complete
        each.hold(DARLENE, 1, EAST)
        each.hold(DARLENE, 0.1, WEST)
    assert not barred.frame.complete
    assert tub.events(LevelComplete) == [LevelComplete("tub")]
