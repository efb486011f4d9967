"""Games of duck against duck, and the classes that they are built from."""

import math

import pytest

from game.bots.partner.bot import Partner
from game.content.tables import load_tables
from game.core.command import AT_REST, RestartCheckpoint
from game.core.events import ThingChanged
from game.kinds.games.contest import contest_in
from game.kinds.games.lily_pond import LilyView
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SPRAY, WEST, Tub, a, tub_from

ARENA = """
    C . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . Z . 1 . . . . . . . . 2 . . .
    . . . . . . . . . . . . . . . .
    R . . . . . . . . . . . . . . C
"""


def arena(picture=ARENA, variables=None, more=None, **contest):
    """Returns a game whose round has just begun. Dustin scores each time that he swims into Z."""
    legend = {"Z": a("zone", who="dustin", once=False, do="+dustin_score"), "R": a("landmark")} | (more or {})
    tub = tub_from(picture, variables=variables, C=a("contest", **{"seconds": 8} | contest), **legend)
    tub.wait(0.5)
    tub.tap(DUSTIN, JUMP)
    tub.tap(DARLENE, JUMP)
    tub.until(lambda: tub["C"].state == "playing")
    return tub


def scores(tub):
    return tuple(side.score for side in tub["C"].sides)


def test_nobody_moves_until_both_are_ready_and_the_countdown_is_over():
    tub = tub_from(ARENA, C=a("contest"))
    tub.wait(0.5)
    tub.tap(DUSTIN, JUMP)
    tub.hold(DUSTIN, 4, EAST)
    assert tub["C"].state == "card"
    tub.tap(DARLENE, JUMP)
    tub.hold(DUSTIN, 2.9, EAST)
    assert (tub["C"].state, tub.dustin.x) == ("countdown", tub.place("1")[0])
    tub.hold(DUSTIN, 1, EAST)
    assert tub.dustin.x > tub.place("1")[0] + 100


def test_the_loser_gets_a_head_start_and_a_helper_in_a_rematch_that_takes_one_press():
    tub = arena(head_start=2)
    tub.swim(DUSTIN, "Z")
    tub.until(lambda: tub["C"].state == "celebrating")
    assert [(side.has_won, side.wins) for side in tub["C"].sides] == [(True, 1), (False, 0)]
    tub.tap(DARLENE, JUMP)  # a button that is still being mashed
    tub.until(lambda: tub["C"].state == "choosing")
    tub.tap(DARLENE, JUMP)
    tub.until(lambda: tub["C"].state == "playing", seconds=3.1)
    assert scores(tub) == (0, 2)
    assert [side.helpers for side in tub["C"].sides] == [0, 1]
    assert (tub.dustin.x, tub.dustin.y) == tub.place("1")
    assert not tub.frame.complete


def test_done_ends_the_level():
    tub = arena(target=1)
    tub.hold(DUSTIN, 1, WEST)
    tub.until(lambda: tub["C"].state == "choosing", seconds=3)
    tub.tap(DARLENE, INTERACT)
    assert tub.frame.complete


def test_a_tie_goes_to_the_next_point_or_else_to_both():
    tub = arena(seconds=1)
    tub.until(lambda: tub["C"].state == "overtime")
    tub.swim(DUSTIN, "1")
    tub.hold(DUSTIN, 1, WEST)
    assert [side.has_won for side in tub["C"].sides] == [True, False]
    tub = arena(seconds=1)
    tub.until(lambda: tub["C"].state == "celebrating")
    assert [side.has_won for side in tub["C"].sides] == [True, True]


def test_a_duck_that_falls_behind_is_helped_to_swim_faster():
    tub = arena()
    tub.swim(DUSTIN, "Z")
    tub.wait(1)
    tub.pad(DARLENE, WEST)
    tub.hold(DUSTIN, 0.6, EAST)
    assert -tub.darlene.vx == pytest.approx(tub.dustin.vx * 1.07)


def test_a_head_start_never_reaches_the_target():
    assert scores(arena(variables={"dustin_wins": 9}, target=5)) == (0, 4)


def test_restarting_begins_the_round_again():
    tub = arena()
    tub.swim(DUSTIN, "Z")
    tub.step(RestartCheckpoint())
    assert (tub["C"].state, scores(tub)) == ("countdown", (0, 0))


def test_a_zone_for_one_duck_ignores_the_other():
    tub = arena()
    tub.swim(DARLENE, "Z")
    assert scores(tub) == (0, 0)


def test_a_delayed_rule_runs_again_in_each_round():
    tub = arena(seconds=3, more={"R": a("rule", when="playing >= 1", delay=2, once=False, do="+darlene_score")})
    for _ in range(2):
        tub.wait(1.9)
        assert scores(tub)[1] == 0
        tub.wait(0.2)
        assert scores(tub)[1] == 1
        tub.until(lambda: tub["C"].state == "choosing")
        tub.tap(DUSTIN, JUMP)
        tub.until(lambda: tub["C"].state == "playing")


def test_a_float_sprayed_into_a_net_scores_once_for_its_duck_and_goes_home_after_the_scorer_has_had_time_to():
    picture = ARENA.replace("1 . . . . . . . . 2 . . .", "1 . . B . . . . . . N . .").replace("R . .", "R . 2")
    tub = arena(picture, more={"B": a("float"), "N": a("goal_net", duck="darlene")})
    tub.pad(DUSTIN, hold=SPRAY)
    tub.until(lambda: scores(tub) != (0, 0), seconds=5)
    tub.hold(DUSTIN, 1.8)
    assert math.dist((tub["B"].x, tub["B"].y), tub.place("N")) < 20
    tub.wait(0.3)
    assert scores(tub) == (0, 1)
    assert math.dist((tub["B"].x, tub["B"].y), tub.place("B")) < 5


def test_a_float_between_two_jets_shoots_out_sideways():
    tub = arena(ARENA.replace("Z . 1 . . . . . . . . 2", ". . . 1 . . B . . 2 . ."), more={"B": a("float")})
    tub.pad(DUSTIN, hold=SPRAY)
    tub.pad(DARLENE, hold=SPRAY)
    tub.wait(0.5)
    assert math.dist((tub["B"].x, tub["B"].y), tub.place("B")) < 10
    tub.wait(0.4)
    assert abs(tub["B"].y - tub.place("B")[1]) > 50


def test_the_crown_scores_until_its_wearer_is_sprayed_off():
    picture = ARENA.replace("Z . 1 . . . . . . . . 2", ". . 1 K . . . . 2 . . .")
    tub = arena(picture, more={"K": a("crown")}, soaks=1, behind=0)
    tub.wait(2.1)
    assert (tub["K"].wearer, scores(tub)) == (DUSTIN, (2, 0))
    tub.hold(DARLENE, 1.1, hold=SPRAY)
    assert (tub["K"].wearer, tub.dustin.state) == (None, "diving")
    tub.wait(2)
    assert scores(tub) == (3, 0)


def test_a_pound_beside_the_king_takes_the_crown():
    tub = arena(ARENA.replace("Z . 1 . . . . . . . . 2", ". . 1 K 2 . . . . . . ."), more={"K": a("crown")})
    tub.wait(0.1)
    assert tub["K"].wearer is DUSTIN
    tub.pound(DARLENE)
    tub.wait(1.5)
    assert tub["K"].wearer is DARLENE


def test_a_lily_counts_for_whoever_turned_it_last():
    tub = arena(ARENA.replace("Z . 1 . . . . .", "Z . 1 . . L L ."), more={"L": a("lily_pond")}, seconds=30)
    tub.swim(DUSTIN, "L")
    tub.swim(DUSTIN, "1")
    assert scores(tub) == (1, 0)
    tub.hold(DARLENE, 1, hold=SPRAY)
    assert scores(tub) == (0, 1)
    assert [thing.state for thing in tub.frame.things.values() if isinstance(thing, LilyView)] == ["darlene"]


def test_a_helper_guards_a_lily_for_a_while():
    picture = ARENA.replace("Z . 1 . . . . .", "Z . 1 . . L L .")
    tub = arena(picture, {"darlene_wins": 4}, {"L": a("lily_pond")}, seconds=30, head_start=0)
    tub.swim(DUSTIN, "L")
    tub.swim(DUSTIN, "1")
    tub.hold(DARLENE, 1, hold=SPRAY)
    assert scores(tub) == (1, 0)
    tub.hold(DARLENE, 6, hold=SPRAY)
    assert scores(tub) == (0, 1)


def test_a_moving_platform_carries_a_duck_there_and_back_while_it_runs():
    picture = "1 . . P . . . . . P . . 2\n" + ". . . . . . . . . . . . .\n" * 2
    picture = ". . . . . . . . . . . . .\n" * 2 + picture.replace(". 2", "Z 2")
    tub = tub_from(picture, P=a("moving_platform", runs="on >= 1", speed=128), Z=a("zone", do="on = 1"))
    tub.hold(DUSTIN, 0.5, EAST, JUMP)
    tub.wait(1)
    assert (tub.dustin.z, tub["P"].x) == (26, 224)
    aboard = tub.dustin.x - tub["P"].x
    tub.swim(DARLENE, "Z")
    tub.until(lambda: tub["P"].x > 607)
    tub.until(lambda: tub["P"].x < 225)
    assert (tub.dustin.z, tub.dustin.x - tub["P"].x) == (26, pytest.approx(aboard, abs=3))


def test_a_toy_box_sets_its_games_variable_once():
    tub = tub_from("1 T . . 2", T=a("toy_box", game="race"))
    tub.tap(DUSTIN, INTERACT)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.variables["found_race"] == 1
    assert [event.state for event in tub.events(ThingChanged)] == ["open"]


@pytest.mark.parametrize("key", load_tables().games)
def test_the_partner_bot_scores_in_each_game_against_a_duck_at_rest(key):
    level = open_level(str(load_tables().games[key].path))
    tub, bot = Tub(World(level)), Partner(level, DARLENE)
    tub.wait(0.5)
    tub.tap(DUSTIN, JUMP)

    def has_scored():
        tub.pads = {DUSTIN: AT_REST, DARLENE: bot.command(tub.frame)}
        return tub.frame.things[contest_in(level)].side(DARLENE).score >= 2

    tub.until(has_scored, seconds=40)


def test_swimming_the_wrong_way_round_a_track_scores_nothing():
    level = open_level(str(load_tables().games["race"].path))
    tub = Tub(World(level))
    tub.wait(0.5)
    tub.tap(DUSTIN, JUMP)
    tub.tap(DARLENE, JUMP)
    tub.wait(3.1)
    for way, seconds in (((-1, 0), 1.6), ((0, -1), 1.8), ((1, 0), 4.2), ((0, 1), 1.5), ((-1, 0), 2)):
        tub.hold(DUSTIN, seconds, way, JUMP)
    assert tub.dustin.y > 700
    assert max(frame.duck(DUSTIN).x for frame in tub.frames) > 1600 > 1300 > tub.dustin.x
    assert tub.frame.variables["dustin_score"] == 0
