"""Foam that melts, and bubbles that carry ducks and ducklings."""

import msgspec
import pytest

from game.core.command import AT_REST, Assist, Assists
from game.core.events import KnockedOut, Placed, ThingChanged
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, SPRAY, WEST, Tub, a, map_from, tub_from

HEDGE = """
    . . . . . T T . . . .
    1 . . . . T T . . . .
    . . . . . T T . . . .
    2 . . . . T T . . . .
"""
POND = """
    . . . . . . . . . . . . . . . .
    W . . . . . . . . . . . . . . .
    1 . . 2 . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
"""
LONG_CHAT = f"""format = 1
nodes.start = {{ kind = "start", next = ["story"] }}
nodes.story = {{ kind = "line", speaker = "grandma", text = "{"And then we paddled on. " * 12}", next = ["done"] }}
nodes.done = {{ kind = "end" }}
"""


def parts(tub, kind, *states):
    return [part for part in tub.frame.things.values() if part.kind == kind and (not states or part.state in states)]


def with_the_wand(picture, **legend):
    tub = tub_from(picture, W=a("wand"), **legend)
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.tool == tub["W"].id
    return tub


def blow(tub, aim=EAST, seconds=0.75, move=(0, 0), player=DUSTIN):
    tub.hold(player, seconds, move, SPRAY, aim=aim)
    tub.hold(player, 0.02, move)


def keep_blowing(tub, times, aim=EAST, move=(0, 0)):
    for _ in range(times):
        blow(tub, aim, 1, move)


def aloft(picture=POND, **legend):
    tub = with_the_wand(picture, **legend)
    blow(tub)
    tub.until(lambda: tub.darlene.z > 220, 3)
    return tub


def reloaded(tub):
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    return Tub(World(tub.world.level, saved=saved))


def test_a_thicket_stops_a_jumping_duck_until_it_has_sprayed_a_way_through():
    tub = tub_from(HEDGE, T=a("thicket"))
    for _ in range(4):
        tub.hold(DUSTIN, 0.6, EAST, JUMP)
        tub.hold(DUSTIN, 0.1, EAST)
    assert tub.dustin.x < 5 * 64
    tub.hold(DUSTIN, 3, EAST, SPRAY)
    assert tub.dustin.x > 8 * 64


def test_a_save_keeps_the_hole_in_a_thicket():
    tub = tub_from(HEDGE, T=a("thicket"))
    tub.hold(DUSTIN, 2, hold=SPRAY, aim=EAST)
    assert parts(reloaded(tub), "tuft", "gone") == parts(tub, "tuft", "gone") != []


def test_pink_foam_grows_back_but_never_on_a_duck():
    tub = tub_from(HEDGE, T=a("thicket", regrows=1))
    tub.pad(DUSTIN, EAST, SPRAY)
    tub.until(lambda: tub.dustin.x > 5.5 * 64)
    tub.pad(DUSTIN)
    melted = len(parts(tub, "tuft", "gone"))
    tub.wait(3)
    assert 0 < len(parts(tub, "tuft", "gone")) < melted
    standing = parts(tub, "tuft", "whole", "thin")
    assert min((tuft.x - tub.dustin.x) ** 2 + (tuft.y - tub.dustin.y) ** 2 for tuft in standing) > 60**2


def test_a_duck_swims_under_a_cloud():
    tub = tub_from(HEDGE, T=a("thicket", bottom=130))
    tub.hold(DUSTIN, 2.5, EAST)
    assert tub.dustin.x > 8 * 64


def test_no_foam_grows_where_spray_could_not_get_at_it():
    picture = """
        1 . T . . . . .
        2 . . . . P . .
        . . . . . . . .
        . . # # # # # #
        . . # # # # # T
    """
    tub = tub_from(picture, T=a("thicket"), P=a("perch"))
    tufts = parts(tub, "tuft")
    assert max(tuft.y for tuft in tufts if 2 * 64 < tuft.x < 7 * 64) <= 3 * 64
    assert min((tuft.x - tub["P"].x) ** 2 + (tuft.y - tub["P"].y) ** 2 for tuft in tufts) > 80**2


@pytest.mark.parametrize(("allowed", "state"), [(0, "whole"), (1, "melted")])
def test_a_sculpture_melts_only_once_it_may(allowed, state):
    swan = a("sculpture", melts="allowed = 1", seconds=1, do="+sorry")
    tub = tub_from(". . . . . . .\n1 . . . S . .\n2 . . . . . .", variables={"allowed": allowed}, S=swan)
    tub.hold(DUSTIN, 1.5, hold=SPRAY, aim=EAST)
    assert (tub["S"].state, tub.frame.variables.get("sorry", 0)) == (state, allowed)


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


HOOP = """
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    W . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    1 . . . H . . . . ~ ~ ~ ~ ~ ~ . . . L .
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    2 . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
"""


def blown_into(soap, **extras):
    hoop = a("hoop", to="L", soapy="soap = 1", bubbles=3, seconds=3, do="+flown")
    picture = HOOP.replace(".", "R", 1) if extras else HOOP
    tub = with_the_wand(picture, variables={"soap": soap}, H=hoop, L=a("landmark"), **extras)
    keep_blowing(tub, 3)
    tub.wait(0.4)
    return tub


def in_the_great_bubble(**extras):
    tub = blown_into(soap=1, **extras)
    tub.swim(DUSTIN, "H")
    assert not tub.dustin.riding
    tub.pad(DARLENE, (0.8, -0.6))
    tub.until(lambda: tub.dustin.riding and tub.darlene.riding)
    tub.pad(DARLENE, EAST)
    return tub


def test_a_dry_hoop_takes_no_bubbles():
    assert not [part for part in blown_into(soap=0).frame.things.values() if part.kind == "great_bubble"]


def test_the_great_bubble_waits_for_both_ducks_and_lands_them_at_its_landmark():
    tub = in_the_great_bubble()
    keep_blowing(tub, 3, move=EAST)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: "flown" in tub.frame.variables)
    assert min(duck.x for duck in tub.frame.ducks) > 15 * 64
    assert not tub.events(KnockedOut)


def test_with_nobody_blowing_it_bursts_and_both_start_again_at_a_full_hoop():
    tub = in_the_great_bubble()
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: not tub.dustin.riding)
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.wait(3)
    assert max(duck.x for duck in tub.frame.ducks) < 64 * 2
    assert "flown" not in tub.frame.variables
    assert (tub["H"].state, [bubble.x for bubble in parts(tub, "great_bubble", "waiting")]) == ("full", [tub["H"].x])


def test_a_burst_in_the_middle_of_a_chat_is_seen_before_the_ducks_are_put_back():
    tub = in_the_great_bubble(files={"chat.toml": LONG_CHAT}, R=a("rule", dialogue="chat.toml"))
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: not tub.dustin.riding)
    burst = tub.frame
    tub.until(lambda: tub.events(Placed))
    assert burst.talk
    assert tub.frame.tick - burst.tick > 15
    assert not tub.events(KnockedOut)


def over_the_sea(strip, hoop=None, **legend):
    """Both ducks are in a great bubble that lasts, and hold their sticks to the east, where that strip of map is."""
    water = ". " * (9 + len(strip.split()))
    picture = "\n".join([water, "W" + water[1:], "1 . . . H . . . . " + strip, water, water, "2" + water[1:]])
    tub = with_the_wand(picture, H=a("hoop", bubbles=1, seconds=60, **hoop or {}), **legend)
    blow(tub)
    tub.swim(DUSTIN, "H")
    tub.pad(DARLENE, (0.8, -0.6))
    tub.until(lambda: tub.darlene.riding)
    for player in DUSTIN, DARLENE:
        tub.pad(player, EAST)
    return tub


def count(tub, event):
    return sum(change.state == event for change in tub.events(ThingChanged))


def test_the_great_bubble_bursts_only_at_the_third_prick_and_sets_off_again_from_the_last_flag():
    tub = over_the_sea("C . . . . . X . . . .", C=a("checkpoint"), X=a("thistle"))
    tub.until(lambda: count(tub, "pricked") == 1)
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    assert parts(tub, "great_bubble")[0].patches == 1
    while tub.dustin.riding:
        for player in DUSTIN, DARLENE:
            tub.pad(player, EAST if tub.dustin.x < tub["X"].x - 48 else WEST)
        tub.wait(0.1)
    assert count(tub, "pricked") == 3
    tub.until(lambda: tub.events(Placed))
    tub.wait(0.1)
    (bubble,) = parts(tub, "great_bubble")
    assert tub.dustin.riding and tub.darlene.riding
    assert (bubble.x, bubble.patches) == (pytest.approx(tub["C"].x, abs=20), 0)


def test_a_great_bubble_that_is_no_longer_whole_leaves_each_duck_in_one_of_its_own():
    tub = over_the_sea(". Z . .", {"whole": "bitten = 0"}, variables={"bitten": 0}, Z=a("zone", do="+bitten"))
    tub.until(lambda: tub.frame.variables["bitten"])
    tub.wait(0.5)
    assert not parts(tub, "great_bubble")
    assert len(parts(tub, "bubble", "ridden")) == 2
    assert min(duck.z for duck in tub.frame.ducks) > 200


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


def test_a_tall_sculpture_melts_only_for_a_rider():
    swan = a("sculpture", seconds=1, from_height=150)
    tub = with_the_wand(POND.replace("2 . . . .", "2 . . . S"), S=swan)
    tub.hold(DARLENE, 1.5, hold=SPRAY, aim=EAST)
    assert tub["S"].share_left == 1
    blow(tub)
    tub.wait(1.5)
    tub.hold(DARLENE, 1.5, hold=SPRAY, aim=EAST)
    assert tub["S"].state == "melted"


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
