"""Block Harbour's toys, and its map."""

import functools
import itertools
import math

import msgspec
import pytest
import shapely

from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot
from game.content.level import SKY
from game.core.command import RestartCheckpoint, Teleport
from game.core.events import StateChanged
from game.core.moves import MoveSet, MoveState
from game.kinds.harbour.seesaw import ends_of
from game.sim.registry import open_level
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.bot_runs import bot_run, uses_bot_run
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, INTERACT, JUMP, NORTH, SPRAY, WEST, Tub, a, tub_from

harbour = functools.cache(lambda: open_level("blocks"))


def reloaded(tub):
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    tub.world = World(tub.world.level, saved=saved)


def spring(tub, player, move=(0, 0)):
    """The first half of a high jump."""
    tub.hold(player, 0.15, hold=CROUCH)
    tub.hold(player, 1 / 60, hold=CROUCH | JUMP)
    tub.hold(player, 0.4, move, JUMP)


def gap(who, place):
    return math.dist((who.x, who.y), place[:2])


def basin(**sponge):
    return tub_from(
        """
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        2 1 . . S . . . B . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        """,
        S=a("sponge", **{"berth": "B", "do": "+moored"} | sponge),
        B=a("landmark"),
    )


@pytest.mark.parametrize("pad", [{"move": EAST}, {"aim": EAST, "hold": SPRAY}], ids=["pushed", "sprayed"])
def test_a_sponge_moors_once_and_stays_through_a_restart_and_a_load(pad):
    tub = basin()
    tub.pad(DUSTIN, **pad)
    tub.until(lambda: tub["S"].state == "moored")
    tub.wait(1.5)
    tub.step(RestartCheckpoint())
    reloaded(tub)
    tub.wait(1.5)
    assert gap(tub["S"], tub.place("B")) < 1
    assert tub.frame.variables["moored"] == 1


def test_a_sponge_left_astray_goes_home():
    tub = basin(returns=1)
    tub.hold(DUSTIN, 0.8, aim=EAST, hold=SPRAY)
    tub.until(lambda: gap(tub["S"], tub.place("S")) > 70)
    tub.until(lambda: tub["S"].state == "home")
    assert gap(tub["S"], tub.place("S")) == 0


def test_a_duck_that_crouches_against_a_sponge_springs_onto_it_rather_than_slipping_under():
    tub = moored(top=130)
    tub.hold(DUSTIN, 1.2, EAST, CROUCH)
    spring(tub, DUSTIN, EAST)
    tub.wait(0.5)
    assert tub.dustin.z == 130


def moored(**sponge):
    tub = tub_from(
        """
        . . . . . . .
        2 . . . . . .
        . 1 . S B . .
        . . . . . . .
        . . . . . . .
        """,
        S=a("sponge", berth="B", **sponge),
        B=a("landmark"),
    )
    tub.wait(0.5)
    return tub


def test_a_soaked_sponge_lifts_its_rider_and_lets_it_down_as_it_dries():
    tub = moored(swells=240)
    tub.hold(DUSTIN, 0.6, EAST, JUMP)
    tub.swim(DUSTIN, "B")
    tub.hold(DARLENE, 2, aim=(4, 1), hold=SPRAY)
    assert tub.dustin.z == 240 == tub["S"].top
    tub.wait(2.5)
    assert tub.dustin.z == 80


def test_a_duck_cannot_soak_the_sponge_that_it_sits_on():
    tub = moored(swells=240)
    tub.hold(DUSTIN, 0.6, EAST, JUMP)
    tub.swim(DUSTIN, "B")
    for aim in (EAST, WEST, NORTH):
        tub.hold(DUSTIN, 0.5, aim=aim, hold=SPRAY)
        assert tub.dustin.z == 80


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


def test_a_restart_in_mid_flight_ends_the_flight():
    tub = playground()
    tub.pound(DARLENE)
    tub.wait(0.3)
    tub.step(RestartCheckpoint())
    tub.wait(2)
    assert gap(tub.dustin, tub.place("1")) < 40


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


def dock(row, **legend):
    """Dustin holds the magnet."""
    margin = " ".join("." for _ in row.split())
    tub = tub_from("\n".join([margin, row, margin, "2" + margin[1:]]), M=a("magnet"), **legend)
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_the_magnet_zips_its_duck_over_hot_water_in_place_of_spraying():
    tub = dock("M 1 . ~ ~ ~ ~ . . B .", B=a("bollard"))
    tub.hold(DUSTIN, 1.5, aim=EAST, hold=SPRAY)
    assert gap(tub.dustin, tub.place("B")) < 70
    assert tub.frame.tally.knock_outs == 0
    assert not any(frame.duck(DUSTIN).stream for frame in tub.frames)


@pytest.mark.parametrize("row", ["M 1 . . # . . B .", "M 1 . . . . . . . . . B ."], ids=["screened", "too far"])
def test_the_magnet_needs_its_bollard_in_sight_and_in_reach(row):
    tub = dock(row, B=a("bollard"))
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert gap(tub.dustin, tub.place("1")) < 1


def test_a_high_bollard_is_only_in_reach_from_the_top_of_a_high_jump():
    tub = dock("M 1 . . . P P B P", B=a("bollard"), P=a("platform", top=270))
    tub.hold(DUSTIN, 0.3, hold=JUMP)
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert tub.dustin.z == 0
    spring(tub, DUSTIN)
    tub.hold(DUSTIN, 1.5, aim=EAST, hold=SPRAY)
    assert tub.dustin.z == 270


def test_the_magnet_pulls_a_tug_to_its_berth():
    tub = dock("M 1 . . B . . . T . .", B=a("landmark"), T=a("tug", berth="B"))
    tub.pad(DUSTIN, aim=EAST, hold=SPRAY)
    tub.until(lambda: tub["T"].state == "moored", 5)
    assert gap(tub.dustin, tub.place("1")) < 1


def yard(top):
    """Dustin drives, and Darlene is on the pallet."""
    tub = tub_from(
        """
        . 1 . C . . . . . . .
        . . . . . . . . . . .
        . . . . . . . P P P .
        2 . . H . . . P P P .
        . . . . . . . P P P .
        """,
        C=a("crane", pallet="H", reach=380, lift=320),
        H=a("landmark"),
        P=a("platform", top=top),
    )
    tub.swim(DARLENE, "H")
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.6)
    return tub


@pytest.mark.parametrize(("top", "height"), [(300, 316), (340, 16)])
def test_a_crane_hoists_its_rider_over_any_top_within_its_lift(top, height):
    tub = yard(top)
    tub.hold(DUSTIN, 4, EAST)
    assert (tub.darlene.ground, tub.darlene.z) == ("pallet", height)
    assert tub.darlene.x > tub.place("H")[0] + 100
    assert gap(tub.darlene, tub.place("C")) < 390


@pytest.mark.parametrize("steers", [True, False])
def test_a_cranes_driver_is_told_its_control_until_they_have_used_it_or_got_down(steers):
    tub = yard(300)
    assert tub.dustin.prompt == "steer_crane"
    tub.hold(DUSTIN, 2.5, EAST) if steers else tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert tub.dustin.prompt is None


def test_a_pallet_goes_home_once_its_driver_has_got_down():
    tub = yard(300)
    tub.hold(DUSTIN, 4, EAST)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(7)
    assert (tub.dustin.state, tub.darlene.z) == (MoveState.IDLE, 16)
    assert gap(tub.darlene, tub.place("H")) < 30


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


def named(name):
    return next(placed for placed in harbour().objects.values() if placed.name == name)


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


@pytest.mark.slow
@uses_bot_run("blocks")
def test_the_see_saws_count_as_crossed_though_one_duck_zips_off_before_the_other_reaches_the_dock():
    world = bot_run("blocks").world_when(lambda frame: all(6000 < it.x < 6800 and it.y < 2300 for it in frame.ducks))
    tub = Tub(world)
    tub.step(Teleport(DARLENE, 4950, 1735), Teleport(DUSTIN, 6100, 1950))
    tub.pad(DUSTIN, WEST)
    tub.until(lambda: world.story.quest == "Use the magnet to pull the boat along")
    assert [quest.id for quest in world.story.quests] == ["stamp", "tow"]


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
