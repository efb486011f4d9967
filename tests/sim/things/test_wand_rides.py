"""The wand's bubbles, the ducks and ducklings that ride them, and what moves or pops them."""

import pytest

from game.core.command import AT_REST, Assist, Assists
from game.core.projection import drawn_apart
from tests.support.bubbles import POND, aloft, blow, count, keep_blowing, parts, reloaded, with_the_wand
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, SPRAY, WEST, a, map_from, tub_from


def test_the_duck_with_the_wand_cannot_spray_and_never_rides_its_own_bubble():
    tub = with_the_wand(POND)
    keep_blowing(tub, 2, SOUTH, SOUTH)
    assert parts(tub, "bubble")
    assert not any(frame.ducks[0].stream or frame.ducks[0].riding for frame in tub.frames)


def test_a_rider_steers_onto_a_top_that_no_jump_makes():
    tub = aloft(
        """
        . . . . . . P P P .
        W . . . . . P P P .
        1 . . 2 . . P P P .
        . . . . . . P P P .
        """,
        P=a("platform", top=200),
    )
    tub.hold(DARLENE, 1.3, EAST)
    tub.tap(DARLENE, JUMP)
    tub.wait(1)
    assert (tub.darlene.riding, tub.darlene.z) == (None, 200)


@pytest.mark.parametrize(
    ("seconds", "aim", "stays_up"), [(1, EAST, True), (1, WEST, False), (0.15, EAST, False), (9, EAST, False)]
)
def test_a_ride_lasts_only_on_full_bubbles_that_are_aimed_at_it_and_let_go_in_time(seconds, aim, stays_up):
    tub = aloft()
    start = len(tub.frames)
    for _ in range(round(9 / seconds)):
        blow(tub, aim, seconds)
    assert all(frame.ducks[1].riding for frame in tub.frames[start:]) == stays_up


def test_a_ride_carries_on_after_a_save():
    tub = reloaded(aloft())
    tub.hold(DARLENE, 1, EAST)
    assert tub.darlene.z > 220
    assert tub.darlene.x > 5 * 64


def test_a_partner_who_is_spraying_is_left_on_the_water():
    tub = with_the_wand(POND)
    tub.pad(DARLENE, hold=SPRAY, aim=SOUTH)
    keep_blowing(tub, 2)
    assert tub.highest(DARLENE) == 0


def test_a_thistle_pops_a_bubble():
    tub = aloft(POND.replace("2 . . . .", "2 . . . X"), X=a("thistle"))
    tub.hold(DARLENE, 1.5, EAST)
    assert not tub.darlene.riding


@pytest.mark.parametrize(
    ("row", "column", "is_in_the_way"), [(2, 5, True), (2, 2, False), (0, 5, False), (2, 10, False)]
)
def test_the_aim_is_crossed_out_just_when_a_thistle_will_pop_the_bubble(row, column, is_in_the_way):
    cells = [["."] * 12 for _ in range(5)]
    cells[1][1], cells[2][1], cells[4][1], cells[2][8], cells[row][column] = "W12NX"
    tub = with_the_wand("\n".join(map(" ".join, cells)), N=a("net"), X=a("thistle"))
    blow(tub, EAST)
    tub.wait(2)
    aims = [it for frame in tub.frames for it in frame.things.values() if it.kind == "wand" and it.mark]
    assert (aims[-1].is_blocked, tub["N"].state) == ((True, "off") if is_in_the_way else (False, "on"))


@pytest.mark.parametrize("on", [0, 1])
def test_a_dryer_carries_a_bubble_while_it_blows(on):
    dryer = a("dryer", blows="on = 1")
    tub = aloft(POND.replace("W . .", "W . D"), variables={"on": on}, D=dryer)
    tub.wait(1)
    assert (tub.darlene.x > 6 * 64) == bool(on)


def test_the_steam_of_a_tap_lifts_a_bubble_higher():
    tub = aloft(POND.replace("2 . . . . . .", "2 . . . . . X"), X=a("great_tap"))
    tub.wait(2.5)
    assert tub.darlene.z == pytest.approx(230 + 250, abs=10)


@pytest.mark.parametrize("gap", [3, 4, 5])
def test_a_rider_sprays_a_raft_along_from_near_or_far(gap):
    tub = aloft(POND.replace("2" + " ." * gap, "2" + " ." * (gap - 1) + " F"), F=a("float", look="lily"))
    before = tub["F"].x
    tub.hold(DARLENE, 0.6, hold=SPRAY, aim=EAST)
    assert tub["F"].x > before + 20


def test_reeds_let_a_bubble_through_and_stop_its_rider():
    text, _ = map_from(POND, W=a("wand"))
    fence = '<object id="90" type="reeds" x="140" y="0"><polyline points="0,0 0,320"/></object></objectgroup>'
    tub = aloft(files={"tub.tmx": text.replace("</objectgroup>", fence)})
    tub.hold(DARLENE, 2, WEST)
    assert tub.darlene.riding
    assert tub.darlene.x > 140


def test_the_wand_is_tossed_over_hot_water_and_not_over_cool():
    cool, hot = with_the_wand("W . . . . . .\n1 . . . . . 2"), with_the_wand("W . ~ ~ ~ . .\n1 . ~ ~ ~ . 2")
    for tub in cool, hot:
        tub.wait(0.1)
        tub.tap(DUSTIN, INTERACT)
    assert (bool(cool.darlene.tool), bool(hot.darlene.tool)) == (False, True)


def nesting():
    """A tree in a hot pool, with a strip of cool water between that and the next."""
    picture = """
        W . . H H H . . ~ ~ ~ ~
        1 . . H D H . . ~ ~ ~ ~
        2 . . H H H . . ~ ~ ~ ~
    """
    legend = {"D": a("duckling"), "H": a("pool", look="hot")}
    text, _ = map_from(picture, W=a("wand"), **legend)
    tree = '<object id="90" type="perch" x="288" y="96"/></objectgroup>'
    tub = with_the_wand(picture, files={"tub.tmx": text.replace("</objectgroup>", tree)}, **legend)
    blow(tub)
    tub.until(lambda: tub["D"].state == "carried", 2)
    return tub


def test_a_duckling_whose_bubble_is_left_over_hot_water_goes_back_to_its_nest():
    tub = nesting()
    tub.until(lambda: tub["D"].state == "lost", 30)
    tub.wait(0.1)
    assert (tub["D"].x, tub["D"].z) == (288, 176)


def test_a_sprayed_duckling_comes_down_on_the_first_cool_water():
    tub = nesting()
    tub.pad(DARLENE, hold=SPRAY, aim=(1, -0.25))
    tub.until(lambda: tub["D"].state == "following", 6)
    assert tub.frame.variables["ducklings"] == 1


def test_a_bubble_that_is_held_too_long_pops_on_the_wand_unless_aiming_is_assisted():
    tub = with_the_wand(POND)
    tub.hold(DUSTIN, 2.1, hold=SPRAY, aim=EAST)
    assert (count(tub, "overblown"), tub.darlene.riding) == (1, None)
    tub.wait(1)
    tub.world.step((AT_REST, AT_REST), [Assist(DUSTIN, Assists(aim_help=True))])
    tub.hold(DUSTIN, 2.6, hold=SPRAY, aim=EAST)
    assert tub.darlene.riding


@pytest.mark.parametrize(("seconds", "is_lifted"), [(0.1, False), (0.75, True)])
def test_a_full_bubble_flies_further_than_a_small_one(seconds, is_lifted):
    tub = with_the_wand(POND.replace("2 . . . . .", ". . . . . 2"))
    blow(tub, seconds=seconds)
    tub.wait(2)
    assert bool(tub.darlene.riding) == is_lifted


@pytest.mark.parametrize("is_defended", [False, True])
def test_a_burr_pops_a_ride_unless_the_holder_catches_it_in_a_bubble(is_defended):
    tub = with_the_wand(POND + "    . . . . . . . . . . . . . . . .\n" * 3 + "    B" + " ." * 15, B=a("burr"))
    blow(tub)
    tub.wait(0.6)
    assert tub["B"].state == "bristling"
    blow(tub, SOUTH if is_defended else EAST)
    tub.wait(3.5)
    assert (count(tub, "caught"), bool(tub.darlene.riding)) == (is_defended, is_defended)


def test_a_burr_sleeps_through_a_ride_behind_a_wall():
    tub = aloft(
        POND.replace(". . . . . . . .", ". . . . . # # .", 1)
        .replace("W . . . . . .", "W . . . . # #")
        .replace("2 . . . . .", "2 . # # . B"),
        B=a("burr"),
    )
    tub.wait(1)
    assert tub["B"].state == "resting"


@pytest.mark.parametrize(("points", "caught"), [(0, "E"), (1, "S")])
def test_an_empty_bubble_rides_the_nearest_dryers_draught_to_a_net(points, caught):
    rows = [["."] * 18 for _ in range(15)]
    for row, column, letter in [
        (0, 2, "W"),
        (0, 3, "1"),
        (0, 0, "2"),
        (4, 0, "A"),
        (4, 15, "E"),
        (2, 9, "B"),
        (13, 9, "S"),
    ]:
        rows[row][column] = letter
    legend = {"A": a("dryer", reach=1000), "B": a("dryer", heading=90, reach=760, blows="points = 1")}
    picture = "\n".join(" ".join(row) for row in rows)
    tub = with_the_wand(picture, variables={"points": points}, E=a("net"), S=a("net"), **legend)
    blow(tub, SOUTH)
    tub.wait(5)
    assert [net for net in "ES" if tub[net].state == "on"] == [caught]


def both_aloft(picture=POND, **legend):
    tub = tub_from(picture, variables={"knack": 1}, W=a("wand", grounded="knack = 0"), **legend)
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    blow(tub)
    tub.wait(1)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.6)
    blow(tub, WEST, player=DARLENE)
    tub.until(lambda: tub.dustin.riding, 2)
    return tub


def test_by_default_a_rider_cannot_catch_the_wand():
    tub = aloft()
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.tool


@pytest.mark.parametrize("takes_turns", [False, True])
def test_both_ducks_stay_up_only_by_throwing_the_wand_to_and_fro(takes_turns):
    tub = both_aloft()
    for _ in range(8):
        holder, aim = (DUSTIN, EAST) if tub.dustin.tool else (DARLENE, WEST)
        blow(tub, aim, player=holder)
        tub.wait(0.5)
        if takes_turns:
            tub.tap(holder, INTERACT)
        tub.wait(0.6)
    assert all(duck.riding for duck in tub.frame.ducks) == takes_turns


def test_two_fliers_who_steer_into_each_other_stay_apart_in_the_picture():
    tub = both_aloft()
    tub.pad(DUSTIN, EAST)
    tub.hold(DARLENE, 2, WEST)
    gaps = [drawn_apart(one, other, other.z - one.z) for one, other in (frame.ducks for frame in tub.frames[-120:])]
    assert 50 < min(gaps) < 144


def test_when_one_of_two_fliers_falls_in_both_go_back():
    tub = both_aloft(POND.replace(". . . . . . . . . . .\n", "~ ~ ~ ~ ~ ~ ~ ~ . . .\n"))
    tub.pad(DUSTIN, EAST)
    tub.hold(DARLENE, 2.5, EAST)
    tub.pad(DUSTIN)
    tub.tap(DARLENE, JUMP)
    tub.wait(2)
    assert not tub.dustin.riding
    assert max(duck.x for duck in tub.frame.ducks) < 4 * 64


def test_a_scene_costs_a_rider_no_air():
    scene = 'format = 1\nscene = true\nnodes.start = { kind = "start", next = ["pause"] }\n'
    scene += 'nodes.pause = { kind = "cue", wait = 7 }\n'
    rule = a("rule", when="lifted >= 1", dialogue="pause.toml")
    tub = tub_from(POND.replace(".", "R", 1), files={"pause.toml": scene}, W=a("wand", lifted="+lifted"), R=rule)
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    blow(tub)
    tub.until(lambda: tub.frame.cutscene)
    tub.until(lambda: not tub.frame.cutscene)
    tub.wait(3)
    assert tub.darlene.riding


def test_a_bubble_dips_toward_a_button_and_drops_its_rider_straight_down():
    tub = aloft(POND.replace("2 . . . . . . .", "2 . . . . . . B"), B=a("button"))
    tub.pad(DARLENE, EAST)
    tub.until(lambda: tub.darlene.x > tub["B"].x)
    assert tub.darlene.z < 90
    tub.pad(DARLENE)
    tub.tap(DARLENE, JUMP)
    tub.until(lambda: tub.darlene.z < 30)
    assert tub.darlene.x == pytest.approx(tub["B"].x, abs=15)


def test_a_duckling_that_a_draught_pins_to_a_wall_paddles_to_a_duck():
    picture = """
        W . . H H H H H # #
        1 . . H D H H H # #
        2 . F H H H H H # #
    """
    legend = {"D": a("duckling"), "H": a("pool", look="hot"), "F": a("dryer")}
    tub = with_the_wand(picture, **legend)
    blow(tub)
    tub.until(lambda: tub["D"].state == "carried", 2)
    tub.until(lambda: tub["D"].state == "following", 6)


def test_a_bubble_left_over_from_a_ride_does_not_catch_a_duck_that_burst_out():
    tub = aloft()
    tub.tap(DARLENE, JUMP)
    tub.until(lambda: tub.darlene.z == 0)
    blow(tub, seconds=0.5)
    tub.wait(2.6)
    assert not tub.darlene.riding
    blow(tub)
    tub.until(lambda: tub.darlene.riding, 3)


@pytest.mark.parametrize(("maroons", "comes_home"), [(0, False), (400, True)])
def test_a_pad_goes_home_from_under_a_passenger_whose_partner_is_left_behind(maroons, comes_home):
    water = ". " * 24
    picture = "\n".join([water, water, "2 . . . . . . 1 . . F " + ". " * 13, water, water])
    tub = tub_from(picture, F=a("float", look="lily", returns=2, maroons=maroons))
    home = tub["F"].x
    tub.pad(DUSTIN, hold=SPRAY, aim=EAST)
    tub.until(lambda: tub["F"].x > home + 70)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub["F"].x - tub.dustin.x < 190)
    tub.pad(DUSTIN, EAST, JUMP)
    tub.until(lambda: tub["F"].x - tub.dustin.x < 40)
    tub.hold(DUSTIN, 1.2)
    assert tub.dustin.z > 0
    tub.wait(4)
    assert (tub["F"].x == home) == comes_home
