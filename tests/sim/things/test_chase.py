"""The things on the rim, and the gaps of Rim Run, played by pad."""

import functools
import math

import pytest

from game.core.events import KnockedOut, Placed
from game.core.moves import MoveState
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.bedroom import bedroom, is_woken, with_a_line
from tests.support.tub import (
    CROUCH,
    DARLENE,
    DUSTIN,
    EAST,
    INTERACT,
    JUMP,
    QUACK,
    SOUTH,
    SPRAY,
    WEST,
    Tub,
    a,
    tub_from,
)

rim_run = functools.cache(lambda: open_level("chase"))


def walk_to(tub, x, y):
    """Takes Dustin there on tiptoe."""
    for _ in range(200):
        across, down = x - tub.dustin.x, y - tub.dustin.y
        if (gap := math.hypot(across, down)) < 20:
            break
        tub.hold(DUSTIN, 0.05, (0.4 * across / gap, 0.4 * down / gap))
    tub.hold(DUSTIN, 0.2)


@pytest.mark.parametrize(
    ("tilt", "hold", "on_the_towel", "wakes"),
    [(1, 0, False, True), (0.6, 0, False, False), (1, CROUCH, False, False), (1, 0, True, False)],
    ids=["running", "walking", "crawling", "running on a towel"],
)
def test_only_running_off_the_towels_wakes_him(tilt, hold, on_the_towel, wakes):
    tub = bedroom()
    tub.hold(DUSTIN, 1.0, (0, 0.5 * on_the_towel), hold)
    tub.hold(DUSTIN, 1.5, (tilt, 0), hold)
    assert tub.dustin.x > 560
    assert is_woken(tub) == wakes


def test_two_quacks_wake_him_and_he_sends_both_back():
    tub = bedroom()
    tub.tap(DUSTIN, QUACK)
    assert tub["Z"].state == "stirring"
    tub.tap(DUSTIN, QUACK)
    tub.wait(2)
    assert [event.by for event in tub.events(KnockedOut)] == ["bark", "bark"]
    assert Placed(DUSTIN, "checkpoint") in tub.events(Placed)
    assert tub["Z"].state == "asleep"


@pytest.mark.parametrize(("hold", "wakes"), [(0, True), (CROUCH, False)])
def test_a_duck_under_his_nose_must_crouch_when_he_sniffs(hold, wakes):
    tub = bedroom(sniffs=1)
    tub.until(lambda: any(mark.attack == "sniff" for mark in tub.frame.marks))
    tub.wait(1.5)
    assert not is_woken(tub)
    tub.hold(DUSTIN, 2, hold=hold)
    assert is_woken(tub) == wakes


def race():
    rows = [["."] * 60 for _ in range(5)]
    rows[2][16], rows[3][16], rows[1][19] = "1", "2", "B"
    picture = "\n".join(map(" ".join, rows))
    return with_a_line("chaser", (0, 160), (3500, 160), {"do": "+escaped"}, picture, B=a("bottle"))


def test_a_pair_that_keeps_running_is_never_caught():
    tub = race()
    tub.pad(DUSTIN, EAST)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: "escaped" in tub.frame.variables)
    assert tub.events(KnockedOut) == []
    assert tub.frame.chased is None


def test_he_marks_a_dawdler_for_a_second_then_sends_both_back_with_a_head_start():
    tub = race()
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.events(KnockedOut))
    assert tub.frame.chased is DARLENE
    assert all(frame.marks[0].attack == "pounce" for frame in tub.frames[-70:-1])
    tub.until(lambda: Placed(DUSTIN, "checkpoint") in tub.frame.events)
    assert tub.darlene.x - tub["L"].x > 800


def test_a_tipped_bottle_trips_him_once_and_later_rights_itself():
    tub = race()
    tub.hold(DUSTIN, 0.7, hold=SPRAY, aim=(3, -1))
    assert tub["B"].state == "spilt"
    tub.pad(DUSTIN, EAST)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: tub["L"].state == "sprawled")
    assert tub["B"].state == "empty"
    tub.until(lambda: tub["B"].state == "upright")


@pytest.mark.parametrize(("answer", "gets_through"), [(0, False), (JUMP, False), (CROUCH, True)])
def test_only_a_roll_gets_through_a_fountain(answer, gets_through):
    tub = with_a_line("fountain", (400, 0), (400, 128), {}, "1 . . . . . . . . . .\n2 . . . . . . . . . .")
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.x > 290)
    tub.hold(DUSTIN, 1.2, EAST, answer)
    assert (tub.dustin.x > 400) == gets_through


def test_a_slide_carries_a_duck_only_where_it_lies_on_soap():
    picture = "S S 1 S S S S S S S\n. . . . . . . . . .\n. . 2 . . . . . . ."
    tub = with_a_line("slide", (0, 96), (640, 96), {}, picture, S=a("platform", look="soap"))
    tub.wait(1)
    assert tub.dustin.x == pytest.approx(160 + 280, abs=10)
    assert tub.darlene.x == 160


@pytest.mark.parametrize(("quacker", "state"), [(None, "dirty"), (DARLENE, "dirty"), (DUSTIN, "clean")])
def test_he_heaps_the_mud_up_again_unless_the_marked_duck_lures_him_off(quacker, state):
    tub = tub_from(
        """
        . . . . . . . . . . . . . . . N
        1 . . . . . . . Z . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . M . .
        . . . . . . . . . . . . . . . 2
        """,
        Z=a("watchdog"),
        M=a("mud"),
        N=a("mud"),
    )
    tub.wait(0.1)
    washer, marked = DARLENE, tub.frame.chased
    assert marked is DUSTIN
    if quacker:
        tub.tap(quacker, QUACK)
    tub.hold(washer, 1.6, hold=SPRAY, aim=(-2, -1))
    assert tub["M"].state == state
    assert (tub.frame.chased is washer) == (state == "clean")


def take_off(tub, way, edge_is_near, moves):
    """Run to an edge and jump, then make each of `moves` as the duck begins to sink."""
    tub.pad(DUSTIN, way)
    tub.until(edge_is_near)
    tub.hold(DUSTIN, 0.4, way, JUMP)
    for move in moves:
        if move == "flutter":
            tub.hold(DUSTIN, 1 / 60, way)
            tub.hold(DUSTIN, 0.55, way, JUMP)
        else:
            tub.tap(DUSTIN, CROUCH, way)
            tub.tap(DUSTIN, JUMP, way)
    tub.pad(DUSTIN, way, JUMP)
    tub.until(lambda: tub.dustin.state in (MoveState.RUNNING, MoveState.KNOCKED_OUT))


@pytest.mark.parametrize(("gap", "edge"), [("breeze", 1750), ("gale", 3800)])
def test_neither_fan_gap_can_be_crossed_unaided(gap, edge):
    variables = {"chase_met": 1, "chase_stage": 2, "chase_jets": 1}
    tub = Tub(World(rim_run(), at=f"{gap} edge", variables=variables))
    take_off(tub, SOUTH, lambda: tub.dustin.y > edge - 20, ["flutter", "dive"])
    assert not (tub.dustin.y > edge + 150 and tub.dustin.z > 0)


def test_a_pair_that_runs_on_out_of_the_scene_in_which_he_dozes_off_does_not_wake_him():
    variables = {"chase_met": 1, "chase_stage": 4, "chase_way": 6, "chase_dug": 3, "chase_freed": 3}
    tub = Tub(World(rim_run(), at="garden", variables=variables))
    tub.until(lambda: tub.frame.variables["chase_stage"] == 5)
    tub.until(lambda: not tub.frame.cutscene)
    tub.pad(DUSTIN, WEST)
    tub.hold(DARLENE, 0.8, WEST)
    tub.pad(DUSTIN)
    tub.wait(1)
    assert tub.events(KnockedOut) == []


@pytest.mark.parametrize(("steering", "flies"), [((0, 0), False), ((-0.55, 1), True)], ids=["left alone", "steered"])
def test_a_blower_holds_a_duck_up_only_where_the_partner_points_it(steering, flies):
    tub = Tub(World(rim_run(), at="breeze near fan", variables={"chase_met": 1, "chase_stage": 2}))
    tub.tap(DARLENE, INTERACT)
    tub.hold(DARLENE, 0.6, steering)
    assert tub.darlene.riding
    tub.pad(DUSTIN, (-0.8, 1))
    tub.until(lambda: tub.dustin.ground == "hot")
    tub.wait(0.7)
    tub.hold(DUSTIN, 1)
    assert (tub.events(KnockedOut) == [] and tub.dustin.z > 100) == flies


def race_past(clutter):
    rows = [["."] * 60 for _ in range(5)]
    rows[1][16], rows[3][16], rows[2][18] = "1", "2", "C"
    return with_a_line("chaser", (0, 160), (3500, 160), {}, "\n".join(map(" ".join, rows)), C=clutter)


def test_he_stops_to_tear_clutter_up_but_not_for_long_enough_to_lose_the_pair():
    waiting, running = (race_past(a("clutter", holds=20)) for _ in range(2))
    for tub in (waiting, running):
        tub.pad(DUSTIN, EAST)
        tub.hold(DARLENE, 1.4, EAST)
    waiting.pad(DUSTIN)
    running.pad(DARLENE, EAST)
    for tub in (waiting, running):
        tub.wait(5.5)
    assert (waiting["C"].state, waiting["L"].state, waiting.events(KnockedOut)) == ("shaking", "digging", [])
    assert running["C"].state == "smashed"


@pytest.mark.parametrize(("mends", "state"), [(True, "whole"), (False, "smashed")])
def test_a_pounce_brings_sturdy_clutter_down_and_a_restart_may_mend_it(mends, state):
    tub = race_past(a("clutter", sturdy=True, mends=mends))
    tub.until(lambda: tub["C"].state == "smashed")
    assert tub["L"].state == "sprawled"
    tub.until(lambda: Placed(DUSTIN, "checkpoint") in tub.frame.events)
    assert tub["C"].state == state


@pytest.mark.parametrize(("crouch", "found"), [(0, 0), (CROUCH, 1)])
def test_the_chest_on_the_far_sponge_takes_a_high_jump_and_a_flutter(crouch, found):
    tub = Tub(World(rim_run(), at="island", variables={"chase_met": 1}))
    tub.pad(DUSTIN, (-1, -0.25), crouch)
    tub.until(lambda: tub.dustin.x < 7500)
    tub.hold(DUSTIN, 0.5, WEST, JUMP)
    tub.hold(DUSTIN, 1 / 60, WEST)
    tub.hold(DUSTIN, 1.1, WEST, JUMP)
    tub.wait(0.5)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.tally.secrets == found


@pytest.mark.parametrize(("crouch", "found"), [(0, 0), (CROUCH, 1)])
def test_the_chest_in_the_garden_takes_a_high_jump(crouch, found):
    tub = Tub(World(rim_run(), at="north gate", variables={"chase_met": 1, "chase_way": 6}))
    for x, y in ((460, 4050), (460, 4310)):
        walk_to(tub, x, y)
    tub.hold(DUSTIN, 0.6, hold=crouch)
    tub.hold(DUSTIN, 0.2, hold=crouch | JUMP)
    tub.hold(DUSTIN, 0.45, WEST, JUMP)
    tub.wait(0.8)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.tally.secrets == found


def test_the_chest_by_his_bed_can_be_opened_without_waking_him():
    tub = Tub(World(rim_run(), at="duckling behind him", variables={"chase_met": 1}))
    for x, y in ((2180, 150), (2250, 250)):
        walk_to(tub, x, y)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert (tub.frame.tally.secrets, tub.frame.variables.get("chase_woken", 0)) == (1, 0)


def test_clean_dozer_can_be_petted():
    tub = Tub(World(rim_run(), at="ringside", variables={"chase_met": 1, "chase_stage": 10}))
    pet = next(placed.id for placed in rim_run().objects.values() if placed.kind == "pet")
    walk_to(tub, 3500, 2260)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.things[pet].state == "petted"


@pytest.mark.parametrize(("scene", "checkpoint"), [("squeak", "starting line"), ("found", "south-east")])
def test_no_run_begins_before_the_pair_has_a_checkpoint_ahead_of_him(scene, checkpoint):
    named = {placed.name: placed for placed in rim_run().objects.values()}
    post = named[checkpoint]
    assert post.outline.buffer(post.properties.radius).contains(named[scene].outline)


def test_the_bedroom_gate_shuts_nobody_out_once_both_have_been_through():
    level = open_level("chase")
    gate = next(placed.id for placed in level.objects.values() if placed.name == "bedroom gate")
    before, after = (Tub(World(level, at=place)) for place in ("bedside", "starting line"))
    for tub in (before, after):
        tub.wait(1)
    assert (before.frame.things[gate].state, after.frame.things[gate].state) == ("closed", "open")
