import copy

import pytest

from game.content.tables import load_tables
from game.core.command import Command
from game.core.moves import MoveSet, MoveState
from game.sim.duck.machine import STATES, advance
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, a, tub_from

TUNING = load_tables().tuning
OPEN_WATER = """
    1 . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . 2
"""
LEDGE = """
    1 . . L L L . . . .
    2 . . L L L . . . .
"""


def test_the_table_has_a_function_for_every_state_in_both_move_sets():
    assert set(STATES) == {(move_set, state) for move_set in MoveSet for state in MoveState}


def test_a_light_tilt_walks_a_full_one_runs_and_letting_go_glides():
    tub = tub_from(OPEN_WATER)
    tub.hold(DUSTIN, 1, (0.4, 0))
    walking_pace = tub.dustin.vx
    tub.hold(DUSTIN, 1, EAST)
    assert 0 < walking_pace < tub.dustin.vx == TUNING.paddle.run_speed
    let_go_at = tub.dustin.x
    tub.wait(2)
    assert tub.dustin.x - let_go_at > 64
    assert tub.states(DUSTIN) == ["WALKING", "RUNNING", "IDLE"]
    assert tub.states(DARLENE) == []


def test_water_glides_further_than_a_top_and_soap_further_still():
    def stopping_distance(**legend):
        tub = tub_from("1 . T T T T T T T T T T T T\n2 . T T T T T T T T T T T T", **legend)
        tub.hold(DUSTIN, 1.6, EAST)
        let_go_at = tub.dustin.x
        tub.wait(2)
        return tub.dustin.x - let_go_at

    on_a_top = stopping_distance(T=a("platform", top=10))
    on_soap = stopping_distance(T=a("platform", top=10, look="soap"))
    assert on_a_top < stopping_distance() < on_soap


def test_a_jump_goes_higher_the_longer_it_is_held():
    heights = []
    for held in (0.02, 0.12, 0.6):
        tub = tub_from(OPEN_WATER)
        tub.hold(DUSTIN, held, hold=JUMP)
        tub.wait(1)
        heights.append(tub.highest(DUSTIN))
        assert tub.states(DUSTIN) == ["JUMPING", "FALLING", "IDLE"]
    assert heights[0] < heights[1] < heights[2] == pytest.approx(TUNING.air.jump_height, abs=6)


def test_a_crouched_duck_pops_up_like_a_cork():
    tub = tub_from(OPEN_WATER)
    tub.hold(DUSTIN, 0.2, hold=CROUCH)
    tub.hold(DUSTIN, 1.2, hold=CROUCH | JUMP)
    assert tub.states(DUSTIN)[:3] == ["CROUCHING", "HIGH_JUMPING", "FALLING"]
    assert tub.highest(DUSTIN) == pytest.approx(TUNING.air.high_jump_height, abs=6)


def leap_length(*in_the_air):
    tub = tub_from(OPEN_WATER)
    tub.hold(DUSTIN, 0.5, EAST)
    start = tub.dustin.x
    tub.hold(DUSTIN, 0.45, EAST, JUMP)
    tub.hold(DUSTIN, 0.02, EAST)
    for button in in_the_air:
        tub.tap(DUSTIN, button, EAST)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.z == 0)
    return tub.dustin.x - start, tub.states(DUSTIN)


def test_a_flutter_crosses_a_wider_gap_and_works_once():
    (plain, _), (fluttered, states) = leap_length(), leap_length(JUMP, JUMP)
    assert fluttered > plain + 100
    assert states.count("SPIN_JUMPING") == 1


def test_a_jump_during_the_flip_is_a_long_dive():
    dived, states = leap_length(CROUCH, JUMP)
    assert states[-3:-1] == ["POUND_FLIPPING", "DIVING"]
    assert dived > leap_length()[0] + 100


def test_a_roll_ends_in_a_crawl_if_crouch_is_still_held():
    tub = tub_from(OPEN_WATER)
    tub.hold(DUSTIN, 0.5, EAST)
    tub.hold(DUSTIN, 0.6, EAST, CROUCH)
    assert tub.states(DUSTIN) == ["RUNNING", "DODGING", "CRAWLING"]


def test_a_pound_launches_a_partner_who_is_near_and_no_other():
    near, far = tub_from("1 . 2 . . . ."), tub_from("1 . . . . . 2")
    for tub in (near, far):
        tub.pound(DUSTIN)
        tub.wait(1.5)
        assert tub.states(DUSTIN)[-3:] == ["POUND_FLIPPING", "POUNDING", "IDLE"]
    assert near.highest(DARLENE) == pytest.approx(TUNING.air.launch_height, abs=6)
    assert far.highest(DARLENE) == 0


def test_a_low_edge_is_a_step_and_a_ledge_takes_a_jump():
    step, ledge = tub_from(LEDGE, L=a("platform", top=16)), tub_from(LEDGE, L=a("platform", top=60))
    for tub in (step, ledge):
        tub.hold(DUSTIN, 0.9, EAST)
    assert step.dustin.z == 16
    assert (ledge.dustin.z, ledge.dustin.x) == (0, pytest.approx(3 * 64 - TUNING.duck.radius, abs=0.1))
    ledge.hold(DUSTIN, 0.6, EAST, JUMP)
    ledge.wait(0.3)
    assert ledge.dustin.z == 60


def test_no_jump_clears_a_wall():
    tub = tub_from("1 # .\n2 # .")
    tub.pad(DUSTIN, EAST)
    tub.pound(DARLENE)
    tub.wait(2)
    assert tub.highest(DUSTIN) > 200
    assert tub.dustin.x < 64


@pytest.mark.parametrize(("late", "move"), [(0.09, "JUMPING"), (0.15, "SPIN_JUMPING")])
def test_a_jump_still_works_just_after_leaving_an_edge(late, move):
    tub = tub_from(LEDGE, L=a("platform", top=80))
    tub.hold(DUSTIN, 0.6, EAST)
    tub.hold(DUSTIN, 0.6, EAST, JUMP)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.floor == 0 and tub.dustin.x > 6 * 64)
    tub.wait(late)
    tub.hold(DUSTIN, 0.05, EAST, JUMP)
    assert tub.states(DUSTIN)[-1] == move


@pytest.mark.parametrize("early", range(1, 7))
def test_a_jump_pressed_just_before_landing_is_kept(early):
    rehearsal, tub = tub_from(OPEN_WATER), tub_from(OPEN_WATER)
    for each in (rehearsal, tub):
        each.hold(DUSTIN, 0.4, hold=JUMP)
    rehearsal.until(lambda: rehearsal.dustin.z == 0)
    tub.until(lambda: tub.frame.tick == rehearsal.frame.tick - early)
    tub.hold(DUSTIN, 0.3, hold=JUMP)
    assert tub.states(DUSTIN) == ["JUMPING", "FALLING", "IDLE", "JUMPING"]


def test_a_near_miss_of_a_corner_slides_past():
    tub = tub_from("1 . . . # . . . .\n. . . . . . . . .\n. . . . . . . . 2")
    tub.pad(DUSTIN, (0, 0.2))
    tub.until(lambda: tub.dustin.y > 64 + 6)
    tub.hold(DUSTIN, 0.5)
    assert tub.dustin.y < 64 + TUNING.duck.radius - 10
    tub.hold(DUSTIN, 1.6, EAST)
    assert tub.dustin.x > 6 * 64


def test_a_low_bar_stops_an_upright_duck_and_lets_a_crawling_one_under():
    tub = tub_from(LEDGE, L=a("platform", top=300, bottom=30))
    tub.hold(DUSTIN, 1.5, EAST)
    assert tub.dustin.x < 3 * 64
    tub.hold(DUSTIN, 0.1, hold=CROUCH)
    tub.hold(DUSTIN, 0.8, EAST, CROUCH)
    tub.hold(DUSTIN, 0.2, hold=JUMP)
    assert (tub.dustin.state, tub.dustin.z) == (MoveState.CROUCHING, 0)
    tub.hold(DUSTIN, 2, EAST)
    assert (tub.dustin.state, tub.dustin.x > 6 * 64) == (MoveState.RUNNING, True)


def test_a_jump_under_a_bridge_stops_at_its_underside():
    tub = tub_from(LEDGE, L=a("platform", top=300, bottom=100))
    tub.swim(DUSTIN, to="L")
    tub.hold(DUSTIN, 1, hold=JUMP)
    assert tub.highest(DUSTIN) == 100 - TUNING.duck.height


def test_goo_allows_only_a_slow_wade_and_a_small_hop():
    tub = tub_from(LEDGE, L=a("pool", look="goo"))
    tub.hold(DUSTIN, 1, EAST)
    assert (tub.dustin.move_set, tub.dustin.state) == (MoveSet.LIMITED, MoveState.WALKING)
    assert tub.dustin.vx == TUNING.paddle.limited_speed
    tub.hold(DUSTIN, 0.1, hold=CROUCH)
    tub.hold(DUSTIN, 0.8, hold=CROUCH | JUMP)
    assert tub.highest(DUSTIN) == pytest.approx(TUNING.air.hop_height, abs=6)
    tub.hold(DUSTIN, 1.2, EAST)
    assert (tub.dustin.move_set, tub.dustin.state) == (MoveSet.STANDARD, MoveState.RUNNING)


def test_a_load_limits_a_duck_until_it_is_put_down():
    tub = tub_from("1 C . . . .\n. . . . . 2", C=a("cargo"))
    tub.tap(DUSTIN, INTERACT)
    assert (tub.dustin.move_set, tub.dustin.verb, tub["C"].state) == (MoveSet.LIMITED, "Put down", "carried")
    tub.tap(DUSTIN, INTERACT)
    assert (tub.dustin.move_set, tub["C"].state) == (MoveSet.STANDARD, "resting")


def test_a_move_can_be_run_again_without_stepping_the_world():
    tub = tub_from(LEDGE, L=a("platform", top=60))
    commands = [Command.of(SOUTH if 40 < t < 50 else EAST, hold=JUMP if 20 < t < 45 else 0) for t in range(120)]
    ghost = copy.deepcopy(tub.world.duck(DUSTIN))
    for command in commands:
        tub.pads[DUSTIN] = command
        tub.step()
    replayed = []
    for command in commands:
        advance(ghost, command, tub.world.tub)
        replayed.append((ghost.x, ghost.y, ghost.z, ghost.state))
    assert replayed == [(d.x, d.y, d.z, d.state) for d in (frame.duck(DUSTIN) for frame in tub.frames[1:])]
    assert max(z for _, _, z, _ in replayed) > 60
