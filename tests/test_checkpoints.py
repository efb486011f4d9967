"""Going back to a checkpoint gives a world that can be finished, wherever each duck was."""

import msgspec
import pytest

from game.cli import main
from game.command import Assist, Assists, Command, PreviousCheckpoint, RestartCheckpoint
from game.events import Placed, QuestChanged
from game.recording.recorder import Recorder
from game.sim.keepsake import Beginning, Keepsake
from game.sim.reloading import resumed
from tests.online import events, online  # noqa: F401
from tests.tub import DARLENE, DUSTIN, EAST, INTERACT, Tub, a, tub_from

# ruff: noqa: F811

ARENA = """
    . . . . # . . . . . . .
    1 . . . G . z z z z z .
    . . . . G . z z z z z .
    2 . . . G . z z z z z .
    . . . . # . . . . . . .
"""
GATE = a("door", open=True)
SHUTS_IT = a("zone", who="both", do="!G")
SLOW_TO_SHUT = """
format = 1
[nodes.start]
kind = "start"
next = ["one"]
[nodes.one]
kind = "line"
speaker = "dustin"
text = "Mind the gate."
duration = 4
next = ["done"]
[nodes.done]
kind = "end"
do = ["!G"]
"""
TWO_FLAGS = """
    1 . . . A . . z . . B . . y .
    2 . . . . . . z . . . . . y .
"""


def restarted(tub):
    tub.step(RestartCheckpoint())
    return tub


def reloaded(tub):
    beginning = Beginning(tub.world.level)
    written = msgspec.json.encode(beginning.keepsake_of(tub.world.snapshot()))
    return Tub(resumed(msgspec.json.decode(written, type=Keepsake), beginning, {}), tub.letters)


def knocked_out(tub):
    tub.world.send_both_back("dozer")
    tub.until(lambda: Placed(DUSTIN, "checkpoint") in tub.frame.events)
    return tub


going_back = pytest.mark.parametrize("go_back", [restarted, reloaded, knocked_out])


def both_swim_east(tub, until):
    for player in (DUSTIN, DARLENE):
        tub.pad(player, EAST)
    tub.until(until)
    for player in (DUSTIN, DARLENE):
        tub.pad(player)


@going_back
def test_a_gate_that_shut_behind_the_pair_opens_when_they_are_put_back_outside_it(go_back):
    tub = tub_from(ARENA, G=GATE, z=SHUTS_IT)
    both_swim_east(tub, lambda: tub["G"].state == "closed")
    tub = go_back(tub)
    both_swim_east(tub, lambda: min(tub.dustin.x, tub.darlene.x) > tub.place("z")[0])


@going_back
def test_it_stays_shut_when_the_checkpoint_is_inside(go_back):
    tub = tub_from(
        ARENA.replace("G . z z z z z .\n    2", "G . C z z z z .\n    2"), G=GATE, z=SHUTS_IT, C=a("checkpoint")
    )
    both_swim_east(tub, lambda: tub["G"].state == "closed")
    tub = go_back(tub)
    tub.wait(1)
    assert (tub["C"].state, tub["G"].state) == ("on", "closed")


@pytest.mark.parametrize("go_back", [restarted, reloaded])
def test_a_conversation_that_was_about_to_shut_it_leaves_it_open(go_back):
    zone = a("zone", who="both", passing=True, dialogue="slow.toml")
    tub = tub_from(ARENA, {"slow.toml": SLOW_TO_SHUT}, G=GATE, z=zone)
    both_swim_east(tub, lambda: tub.frame.talk)
    tub = go_back(tub)
    tub.until(lambda: not tub.frame.talk)
    tub.wait(1)
    assert tub["G"].state == "open"


def test_a_flag_outside_does_not_count_for_a_duck_that_the_gate_has_since_shut_in():
    picture = """
        1 . . . . . C . G . z z .
        . . . . . . . . G . z z .
        2 . . . . . . . G . z z .
    """
    tub = tub_from(picture, G=GATE, z=a("zone", do="!G"), C=a("checkpoint", radius=150))
    tub.swim(DUSTIN, to="z")
    tub.swim(DARLENE, to="C")
    restarted(tub).wait(1)
    assert tub["G"].state == "open"


@going_back
@pytest.mark.parametrize("plate", [a("plate", do=">G", undo="!G"), a("plate", opens="G")])
def test_a_gate_that_a_plate_works_is_not_given_away(go_back, plate):
    tub = tub_from("1 . P . G .\n2 . . . G .", G=a("door"), P=plate)
    tub.swim(DUSTIN, to="P")
    assert tub["G"].state == "open"
    tub.swim(DUSTIN, to="1")
    tub = go_back(tub)
    tub.wait(1)
    assert tub["G"].state == "closed"


@going_back
def test_a_tool_that_the_story_took_away_is_lent_again_until_the_next_checkpoint(go_back):
    tub = tub_from(
        "1 . M . . z . . . . . . C .\n2 . . . . z . . . . . . . .",
        variables={"past": 0},
        M=a("magnet", when="past = 0"),
        z=a("zone", do="past = 1"),
        C=a("checkpoint", radius=150),
    )
    tub.swim(DUSTIN, to="z")
    assert tub["M"] is None
    tub = go_back(tub)
    tub.swim(DUSTIN, to="M")
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.tool == tub["M"].id
    both_swim_east(tub, lambda: tub["C"].state == "on")
    assert (tub["M"], tub.dustin.tool) == (None, None)
    assert go_back(tub)["M"] is None


@going_back
def test_cargo_that_came_to_the_checkpoint_comes_back_there(go_back):
    tub = tub_from(
        "1 S . . G . z . C . . . . y\n2 . . . G . z . . . . . . y",
        S=a("cargo"),
        G=GATE,
        z=a("zone", do="!G"),
        C=a("checkpoint", radius=120),
    )
    tub.swim(DARLENE, to="G")
    tub.swim(DUSTIN, to="S")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, to="C")
    tub.swim(DARLENE, to="C")
    tub.swim(DUSTIN, to="y")
    tub = go_back(tub)
    assert (tub["G"].state, (tub["S"].x, tub["S"].y)) == ("closed", tub.place("C"))


def past_two_flags():
    flag = a("checkpoint", radius=120)
    tub = tub_from(TWO_FLAGS, A=flag, B=flag, z=a("zone", do="+one; quest on: Swim on"), y=a("zone", do="+two"))
    both_swim_east(tub, lambda: "two" in tub.frame.variables)
    return tub


@pytest.mark.parametrize("first", [restarted, reloaded])
def test_the_previous_checkpoint_is_the_world_as_it_was_there(first):
    tub = first(past_two_flags())
    tub.step(Assist(DARLENE, Assists(aim_help=True)))
    tick = tub.frame.tick
    tub.step(PreviousCheckpoint())
    assert (tub["A"].state, tub["B"].state, tub.frame.quest, tub.frame.tick) == ("on", "off", None, tick + 1)
    assert not {"one", "two"} & tub.frame.variables.keys()
    assert QuestChanged(None) in tub.frame.events
    assert abs(tub.dustin.x - tub["A"].x) < 64
    assert tub.world.duck(DARLENE).assists.aim_help
    both_swim_east(tub, lambda: "two" in tub.frame.variables)
    assert (tub["B"].state, tub.frame.variables["one"]) == ("on", 1)


def test_before_the_first_checkpoint_comes_the_start():
    tub = tub_from(TWO_FLAGS, A=a("checkpoint", radius=120))
    both_swim_east(tub, lambda: tub["A"].state == "on")
    tub.step(PreviousCheckpoint())
    assert (tub["A"].state, (tub.dustin.x, tub.dustin.y)) == ("off", tub.place("1"))


def test_a_recording_of_going_back_verifies(tmp_path):
    world = reloaded(past_two_flags()).world
    with Recorder(tmp_path / "back.duckrec", "bots") as recorder:
        recorder.begin(world)
        for tick in range(40):
            pads, orders = (Command.of(EAST), Command.of(EAST)), [PreviousCheckpoint()] * (tick == 10)
            recorder.add(pads, orders, world.step(pads, orders))
    assert "two" not in world.frame.variables
    assert main(["replay", str(tmp_path / "back.duckrec"), "--verify"]) == 0


def test_a_guest_can_go_back_to_the_previous_checkpoint_and_swim_on(online):
    game = online(past_two_flags())
    game.guest.ask(PreviousCheckpoint())
    game.wait(1.5)
    assert events(game.shown, Placed) == [Placed(DUSTIN, "checkpoint"), Placed(DARLENE, "checkpoint")]
    assert "one" not in game.shown[-1].variables
    game.hold(2, EAST)
    assert game.shown[-1].variables["one"] == 1
