"""Ducklings are sent to work with a quack, and always come back."""

import pytest

from game.core.command import RestartCheckpoint
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, QUACK, a, tub_from

OWN = a("duckling", lost=False)
FLOCK = {"a": OWN, "b": OWN, "c": OWN}
GATE = """
    a b c . . . # . . . . .
    . 1 . . P . G . . . E .
    . . . . . . G . . . . .
    . . . . 2 . # . F . . .
"""
CHAIN = """
    a b c ~ ~ ~ ~ ~ ~ ~ ~ . . .
    . 1 C ~ ~ ~ ~ ~ ~ ~ ~ C . E
    . . . ~ ~ ~ ~ ~ ~ ~ ~ . . .
    2 . . ~ ~ ~ ~ ~ ~ ~ ~ . . .
"""
GAP = """
    a b c . # . . . . .
    . 1 . H # . . H S .
    . . . . # . . . . .
    2 . . . G . . . . .
"""


def gate(**plate):
    plate = {"opens": "G", "wants": 2, "variable": "held"} | plate
    tub = tub_from(GATE, P=a("duckling_plate", **plate), G=a("door"), **FLOCK)
    tub.wait(0.5)
    return tub


def chain():
    tub = tub_from(CHAIN, C=a("duckling_chain"), **FLOCK)
    tub.wait(0.5)
    return tub


def gap(legend=None, **properties):
    tub = tub_from(GAP, H=a("duckling_gap", opens="G", **properties), G=a("door"), **FLOCK, **legend or {})
    tub.wait(0.5)
    return tub


def quack(tub, player, then=3):
    tub.tap(player, QUACK)
    tub.wait(then)


def flocks(tub):
    return tub.dustin.ducklings, tub.darlene.ducklings


def test_ducklings_fill_a_plate_one_by_one_and_hold_its_gate_until_they_are_called():
    tub = gate()
    quack(tub, DUSTIN)
    assert {len(frame.things[tub["P"].id].filled) for frame in tub.frames} == {0, 1, 2}
    assert (tub["G"].state, tub.frame.variables["held"], flocks(tub)) == ("open", 1, (1, 0))
    tub.swim(DUSTIN, to="E")
    assert tub["G"].state == "open"
    quack(tub, DUSTIN)
    assert (tub["G"].state, tub.frame.variables["held"], flocks(tub)) == ("closed", 0, (3, 0))


def test_a_place_shakes_its_head_at_too_few():
    tub = gate(wants=4)
    quack(tub, DUSTIN)
    assert tub["P"].refused_at
    assert (tub["P"].state, flocks(tub)) == ("off", (3, 0))


def test_eager_quacking_does_not_turn_them_back_on_the_way():
    tub = gate()
    for _ in range(4):
        quack(tub, DUSTIN, then=0.1)
    tub.wait(2)
    assert tub["P"].state == "on"


def test_one_quack_makes_up_the_number_from_a_partner_who_is_there():
    tub = gate()
    quack(tub, DARLENE, then=1)
    assert flocks(tub) == (1, 0)
    assert tub["P"].sender == DARLENE


def test_whoever_calls_them_from_the_place_gets_them():
    tub = gate()
    quack(tub, DUSTIN)
    quack(tub, DARLENE)
    assert flocks(tub) == (1, 2)


def test_a_place_behind_a_wall_hears_nothing():
    tub = tub_from("a . # . .\n. 1 # P .\n2 . # . .", P=a("duckling_plate", wants=1), a=OWN)
    tub.wait(0.2)
    quack(tub, DUSTIN)
    assert tub["P"].state == "off"


def test_they_come_back_when_both_ducks_have_left_them_behind():
    tub = gate(leash=260)
    quack(tub, DUSTIN)
    tub.swim(DUSTIN, to="E")
    assert tub["P"].state == "on"
    tub.hold(DARLENE, 1.5, move=(-1, 0))
    assert flocks(tub) == (3, 0)


@pytest.mark.parametrize("onward", [a("checkpoint", radius=130), a("goal")])
def test_they_come_back_at_a_checkpoint_and_at_the_goal(onward):
    picture = "a . . . . . . . . .\n1 . P . . . . . E E\n2 . . . . . . . E E"
    tub = tub_from(picture, P=a("duckling_plate", wants=1), E=onward, a=OWN)
    tub.wait(0.2)
    quack(tub, DUSTIN)
    assert flocks(tub) == (0, 0)
    tub.pad(DARLENE, EAST)
    tub.hold(DUSTIN, 3, EAST)
    assert flocks(tub) == (1, 0)


@pytest.mark.parametrize("after", [0.3, 3])
def test_going_back_to_the_checkpoint_gives_them_back(after):
    tub = gate()
    quack(tub, DUSTIN, then=after)
    tub.step(RestartCheckpoint())
    assert (flocks(tub), tub["P"].state) == ((3, 0), "off")


def test_a_chain_carries_a_duck_over_hot_water_and_never_lets_go_under_it():
    tub = chain()
    quack(tub, DUSTIN, then=4)
    tub.hold(DUSTIN, 1.1, EAST)
    quack(tub, DUSTIN)
    assert (tub["C"].state, tub.dustin.ground) == ("on", "towel")
    tub.swim(DUSTIN, to="E")
    tub.wait(1)
    assert (tub["C"].state, flocks(tub), tub.frame.tally.knock_outs) == ("off", (3, 0), 0)
    tub.hold(DUSTIN, 0.3, (-1, 0))
    quack(tub, DUSTIN, then=4)
    assert tub["C"].state == "on"


def test_without_the_ducklings_a_chain_is_no_bridge():
    tub = chain()
    tub.hold(DUSTIN, 1.1, EAST)
    assert tub.frame.tally.knock_outs == 1


@pytest.mark.parametrize(
    ("properties", "states", "in_tow"),
    [({}, ["open", "open"], 3), ({"seconds": 4}, ["open", "closed"], 3), ({"holds": True}, ["open", "open"], 0)],
)
def test_ducklings_press_the_button_beyond_a_gap(properties, states, in_tow):
    tub = gap(**properties)
    quack(tub, DUSTIN, then=0)
    for state in states:
        tub.wait(4)
        assert tub["G"].state == state
    assert tub.dustin.ducklings == in_tow


def test_what_they_fetch_stays_in_reach_after_going_back():
    tub = gap({"S": a("cargo")}, fetches="S")
    quack(tub, DUSTIN, then=5)
    assert tub["S"].x < 200
    tub.step(RestartCheckpoint())
    tub.wait(0.5)
    tub.swim(DUSTIN, to="1")
    tub.tap(DUSTIN, INTERACT)
    assert tub["S"].state == "carried"


def test_they_fetch_a_lost_duckling():
    tub = gap({"S": a("duckling")}, fetches="S")
    quack(tub, DUSTIN, then=5)
    assert (sum(flocks(tub)), tub.frame.variables["ducklings"]) == (4, 1)


@pytest.mark.parametrize("make", [gate, chain, gap])
@pytest.mark.parametrize("after", [0.5, 2.5])
def test_a_snapshot_carries_on_alike_in_the_middle_of_the_work(make, after):
    tub = make()
    quack(tub, DUSTIN, then=after)
    copy = type(tub)(World(tub.world.level, saved=tub.world.snapshot()))
    for each in (tub, copy):
        each.wait(2)
        quack(each, DUSTIN, then=1)
    assert copy.frame == tub.frame


def test_an_online_guest_calls_ducklings_over_sends_them_and_crosses(online):
    tub = tub_from("a 1 . ~ ~ ~ ~ . .\n. 2 C ~ ~ ~ ~ C .\n. . . ~ ~ ~ ~ . .", C=a("duckling_chain", wants=1), a=OWN)
    game = online(tub)
    game.tap(QUACK)
    game.wait(2)
    game.hold(1.6, EAST)
    game.wait(0.5)
    assert (game.own.x > 7 * 64, game.shown[-1].tally.knock_outs) == (True, 0)
    assert "hot" not in {frame.duck(DARLENE).ground for frame in game.shown}
