"""Block Harbour's forms, towel and story."""

import itertools

import pytest
import shapely

from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot
from game.content.level import SKY
from game.core.command import Teleport
from game.core.events import StateChanged
from game.core.moves import MoveSet, MoveState
from game.sim.world import World
from tests.support.bot_runs import bot_run, uses_bot_run
from tests.support.harbour import at, count, harbour, named, put, spring, thing
from tests.support.tub import (
    CROUCH,
    DARLENE,
    DUSTIN,
    EAST,
    JUMP,
    SPRAY,
    WEST,
    Tub,
    a,
    tub_from,
)


def test_a_bell_is_out_of_one_ducks_reach_and_opens_its_door_for_a_while_to_a_launch():
    tub = tub_from("1 . B 2 . . D", B=a("bell", opens="D", above=300, seconds=1), D=a("door"))
    tub.swim(DUSTIN, "B")
    spring(tub, DUSTIN)
    tub.wait(1)
    assert tub["B"].state == "off"
    tub.pound(DARLENE)
    tub.until(lambda: tub["D"].state == "open", 1)
    tub.until(lambda: tub["D"].state == "closed", 3)


def test_a_star_counts_once_and_only_at_its_own_height():
    tub = tub_from("1 . S . 2", S=a("glow_star", above=195, do="+stars"))
    tub.swim(DUSTIN, "S")
    tub.hold(DUSTIN, 1, hold=JUMP)
    assert tub["S"].state == "waiting"
    for _ in range(2):
        spring(tub, DUSTIN)
        tub.wait(0.8)
    assert tub.frame.variables["stars"] == 1


def test_no_gate_of_the_harbour_has_a_way_round():
    level = harbour()
    walls = shapely.union_all([slab.outline for slab in level.slabs if slab.top >= SKY])
    water = shapely.box(0, 0, level.width, level.height).difference(walls)
    # The long run is left by air, so the way by water is in two stretches.
    stretches = [("harbour office", "sky see-saw"), ("upper dock", "open sea")]

    def is_open(water):
        parts = shapely.get_parts(water.buffer(1 - level.tables.tuning.duck.radius))
        return all(any(all(part.contains(named(end).outline) for end in ends) for part in parts) for ends in stretches)

    gates = [placed for placed in level.objects.values() if placed.kind == "door"]
    assert is_open(water)
    assert [gate.name for gate in gates if is_open(water.difference(gate.outline))] == []


@pytest.mark.parametrize("dives", [False, True])
def test_the_secret_takes_a_flutter_and_then_a_dive(dives):
    tub, pillar = Tub(World(harbour())), named("lone pillar")
    tub.step(Teleport(DUSTIN, named("on the ridge").x, pillar.y + 40))
    tub.pad(DUSTIN, WEST)
    tub.until(lambda: tub.dustin.state is MoveState.FALLING)
    tub.hold(DUSTIN, 0.38, WEST, JUMP)
    tub.hold(DUSTIN, 1 / 60, WEST)
    tub.hold(DUSTIN, 0.5, WEST, JUMP)
    if dives:
        tub.tap(DUSTIN, CROUCH, WEST)
        tub.tap(DUSTIN, JUMP, WEST)
    tub.hold(DUSTIN, 1, WEST)
    assert (tub.dustin.z > 300) == dives


@pytest.mark.slow
@uses_bot_run("blocks")
def test_a_bot_run_sets_the_main_quest_aside_for_winnie_and_calls_on_the_moves_of_height():
    run = bot_run("blocks")
    quests, states = run.quests, {event.state for event in run.events if isinstance(event, StateChanged)}
    side = quests.index("Find Winnie's four glow stars")
    assert quests[side + 1] == "Take the stars back to Winnie"
    assert quests[side - 1] == quests[side + 2] == "Get a stamp at the lighthouse"
    assert {MoveState.HIGH_JUMPING, MoveState.POUND_FLIPPING, MoveState.POUNDING} <= states
    assert MoveSet.LIMITED in run.move_sets
    assert run.last_frame.complete
    assert "pip_squeaks" in run.last_frame.variables


def test_a_bot_in_the_corner_of_a_step_gets_up_the_next_one():
    tub, grid = Tub(World(harbour(), at="crane yard", variables={"blocks_wharf": 1})), NavGrid(harbour())
    tub.step(Teleport(DUSTIN, 3042, 1888))
    grid.look(tub.frame)
    pilot = Pilot(DUSTIN, harbour(), grid, tub.frame, 0)
    for command in itertools.islice(pilot.go((2714, 1594), 110), 600):
        tub.pads[DUSTIN] = command
        tub.step()
        pilot.frame = tub.frame
    assert tub.dustin.z > 300


def squirt(tub, player, name, seconds=0.1):
    """Sprays a form from due west of it."""
    put(tub, player, thing(tub, name), -200)
    tub.pad(player, aim=EAST, hold=SPRAY)
    tub.wait(seconds)
    tub.pad(player)


def test_a_form_is_batted_along_the_jet_by_each_duck_in_turn():
    tub, start = at("at the counter", met=0, tower=0, halted=1), named("form eight")
    tub.wait(0.1)
    squirt(tub, DUSTIN, "form eight")
    tub.wait(1.3)
    landed = thing(tub, "form eight")
    assert (landed.turn, landed.state) == (DARLENE, "resting")
    assert landed.x > start.x and landed.x == landed.bound_for[0]
    squirt(tub, DUSTIN, "form eight", 0.5)
    assert "friend's turn" in tub.frame.hint
    assert thing(tub, "form eight").x == landed.x
    put(tub, DUSTIN, named("at the counter"))
    squirt(tub, DARLENE, "form eight")
    tub.wait(1.3)
    assert thing(tub, "form eight").x == pytest.approx(landed.x + 240, abs=5)


def test_a_dry_form_that_touches_down_says_so_and_goes_back_to_its_line():
    tub = at("at the counter", met=0, tower=0, halted=1, forms=2)
    tub.wait(0.1)
    squirt(tub, DUSTIN, "form nine")
    tub.until(lambda: "touched the water" in (tub.frame.hint or ""), 3)
    assert thing(tub, "form nine").turn == DARLENE
    tub.until(lambda: thing(tub, "form nine").turn is None, 5)
    assert count(tub, "forms") == 2


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ((-130, 0), (130, 0), None),
        ((-40, 0), (40, 0), "sags"),
        ((-130, 200), (130, 200), "ring"),
        ((-130, 0), (520, 0), "apart"),
    ],
    ids=["taut", "slack", "beside it", "too far apart"],
)
def test_grandma_bounces_only_off_a_taut_towel_and_else_comes_down_on_the_same_spot(one, other, why):
    tub = at("outer harbour", stamped=1, flown=1, towel=1)
    tub.step()
    mark = thing(tub, "towel")
    put(tub, DUSTIN, mark, *one)
    put(tub, DARLENE, mark, *other)
    tub.until(lambda: count(tub, "bounces") + count(tub, "splashes"), 6)
    tub.step()
    assert (count(tub, "bounces"), thing(tub, "towel").x == mark.x) == ((0, True) if why else (1, False))
    assert not why or why in tub.frame.hint
