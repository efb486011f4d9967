"""The boat, its cannon and what they meet, on a straight course that runs east along y = 500."""

import functools
import itertools
from random import Random

import msgspec
import pygame
import pytest

from game.bots.pair import BotPair
from game.content.files import ContentError
from game.core.command import AT_REST, Button, RestartCheckpoint
from game.core.events import Placed
from game.core.moves import MoveState
from game.sim.registry import open_level
from game.sim.save.carry_over import resumed
from game.sim.save.delta import Baseline
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.ui.game_view import GameView
from tests.support.boating import (
    BOAT,
    END,
    FIRST,
    MIDDLE,
    across,
    boat_of,
    happenings,
    hearts,
    is_ashore,
    put,
    sail_to,
    shoot,
)
from tests.support.tub import (
    DARLENE,
    DUSTIN,
    EAST,
    INTERACT,
    JUMP,
    NORTH,
    QUACK,
    SOUTH,
    SPRAY,
    WEST,
    Tub,
    a,
    tub_from,
)


def test_the_halves_are_one_view_from_boarding_to_landing(afloat):
    tub = afloat()
    tub.until(lambda: not tub.dustin.riding and not tub.darlene.riding)
    tub.wait(4)
    picture, screen, melted = GameView(tub.world.level, (640, 360), hud=False), pygame.Surface((640, 360), 0, 32), []
    for number, frame in enumerate(tub.frames):
        picture.feed(frame)
        if number % 50 == 0 or frame is tub.frame:
            picture.draw(screen, 1.0, 0)
            melted.append(picture.renderer.is_merged)
    assert [is_merged for is_merged, _ in itertools.groupby(melted)] == [False, True, False]


def test_the_boat_waits_for_both_ducks_and_says_so(harbour):
    tub = harbour()
    tub.tap(DUSTIN, INTERACT)
    tub.wait(2)
    assert boat_of(tub).state == "moored"
    assert "both on it" in tub.frame.hint
    tub.tap(DARLENE, INTERACT)
    tub.wait(1)
    assert boat_of(tub).state == "sailing"
    assert tub.frame.variables["left"] == 1


def test_nobody_boards_until_the_landing_has_what_it_needs(harbour):
    tub = harbour(needs="ticket >= 1")
    tub.tap(DUSTIN, INTERACT)
    assert not tub.dustin.riding


def test_a_boat_with_no_course_is_refused(harbour):
    with pytest.raises(ContentError, match="course"):
        harbour(course=0)


def test_the_bar_fills_on_the_way_and_the_crew_is_put_ashore(afloat):
    tub = afloat()
    tub.until(lambda: is_ashore(tub))
    shares = [frame.course.share for frame in tub.frames if frame.course]
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.99 < shares[-1] <= 1
    assert tub.frame.course is None
    assert [(duck.riding, round(duck.y)) for duck in tub.frame.ducks] == [(None, 100), (None, 100)]


def test_only_the_helm_steers_and_never_off_the_course(afloat):
    tub = afloat()
    tub.hold(DARLENE, 1, SOUTH)
    assert boat_of(tub).y == pytest.approx(MIDDLE, abs=20)
    tub.hold(DUSTIN, 2, SOUTH)
    assert boat_of(tub).y == pytest.approx(MIDDLE + 250)


@pytest.mark.parametrize(("pad", "share"), [({}, 1), ({"hold": SPRAY}, 1.45), ({"move": WEST}, 0.55)])
def test_the_helm_sets_the_pace(afloat, pad, share):
    tub = afloat()
    tub.hold(DUSTIN, 1.5, **pad)
    assert boat_of(tub).speed == pytest.approx(share)


def test_rapids_run_faster(afloat):
    tub = afloat(across("rapids", 800, 1500, speed=450))
    sail_to(tub, 1500)
    assert boat_of(tub).speed == pytest.approx(1.5)


def test_an_eddy_hands_the_helm_to_the_gunner(afloat):
    tub = afloat(put("eddy", 900))
    sail_to(tub, 1400)
    tub.hold(DUSTIN, 0.5, SOUTH, SPRAY)
    assert "fired" in happenings(tub, "ball")
    assert boat_of(tub).y == pytest.approx(MIDDLE, abs=20)
    tub.hold(DARLENE, 0.6, NORTH)
    assert boat_of(tub).y < MIDDLE - 120


def test_three_bumps_swamp_it_and_it_is_back_at_the_landing_as_good_as_new(afloat):
    tub = afloat(*(put("shark", x) for x in (1200, 1900, 2600)))
    tub.until(lambda: boat_of(tub).state == "swamped")
    tub.step()
    assert "Too many bumps" in tub.frame.hint
    tub.until(lambda: boat_of(tub).state == "sailing")
    assert [what for what in happenings(tub, "boat") if what in ("bumped", "swamped")] == [*["bumped"] * 2, "swamped"]
    assert (round(boat_of(tub).x), hearts(tub)) == (400, 3)


@pytest.mark.parametrize(
    "obstacle",
    [
        [across("door", 1000)],
        [across("platform", 1000, top=40)],
        [put("prop", 1000, y, look="rock") for y in range(230, 800, 108)],
    ],
    ids=["gate", "comb", "row of rocks"],
)
def test_one_obstacle_takes_one_heart_however_long_the_boat_is_stuck_on_it(afloat, obstacle):
    tub = afloat(*obstacle)
    for way in (NORTH, SOUTH, NORTH):
        tub.hold(DUSTIN, 3)
        tub.hold(DUSTIN, 0.5, way)
    assert (boat_of(tub).x < 1000, hearts(tub)) == (True, 2)


def test_the_next_obstacle_takes_another_heart(afloat):
    tub = afloat(across("platform", 1000, top=40), across("platform", 1800, top=40))
    tub.until(lambda: hearts(tub) == 2)
    while boat_of(tub).x < 1100:
        tub.tap(DUSTIN, JUMP)
    tub.wait(4)
    assert hearts(tub) == 1


def test_in_a_backwater_the_boat_stops_goes_astern_and_takes_no_harm_from_the_gate(afloat):
    tub = afloat(across("backwater", 900, 900), across("door", 1750))
    tub.wait(5)
    resting = boat_of(tub).x
    tub.wait(1)
    assert boat_of(tub).x == pytest.approx(resting, abs=1)
    tub.hold(DUSTIN, 4, EAST)
    assert (boat_of(tub).x > 1500, hearts(tub)) == (True, 3)
    tub.hold(DUSTIN, 1.5, WEST)
    assert boat_of(tub).x < 1300


@pytest.mark.parametrize("fires", [True, False])
def test_a_missed_duckling_waits_at_its_second_chance_and_is_not_handed_over(afloat, fires):
    belt = put("lifebelt", 900, 800, duckling=FIRST, second_chance=FIRST + 2)
    tub = afloat(put("duckling", 900, 800), belt, put("landmark", 2700, 760))
    sail_to(tub, 2200)
    assert (tub.frame.things[FIRST].x, tub.frame.tally.ducklings) == (2700, 0)
    if fires:
        shoot(tub, DARLENE, FIRST + 1)
    tub.until(lambda: is_ashore(tub))
    tub.wait(0.5)
    assert tub.frame.tally.ducklings == fires


def test_the_hull_bears_the_name_that_the_story_picks(afloat):
    tub = afloat(across("zone", 1200, 200, do="name = 2"), names="Ark | Soggy Doris", named_by="Name")
    assert boat_of(tub).name == ""
    sail_to(tub, 1500)
    assert boat_of(tub).name == "Soggy Doris"


RAINBOW = across("waterfall", 1200, 1400), put("rainbow", 1900, line="0,0 0,200 -400,200", do="+rainbow")


@pytest.mark.parametrize(("steers", "fires", "caught"), [(False, True, 1), (True, False, 2), (True, True, 3)])
def test_a_rainbow_takes_the_helm_to_get_across_and_the_gunner_to_get_back_up(afloat, steers, fires, caught):
    tub = afloat(*RAINBOW)
    tub.until(lambda: tub.frame.things[FIRST + 1].caught == 1)
    tub.hold(DUSTIN, 0.7, SOUTH if steers else (0, 0))
    tub.wait(0.5)
    for _ in range(30 * fires):
        tub.tap(DARLENE, SPRAY)
        tub.wait(0.35)
    tub.wait(3)
    assert (tub.frame.things[FIRST + 1].caught, "rainbow" in tub.frame.variables) == (caught, caught == 3)
    assert boat_of(tub).is_gliding == (caught < 3)


def test_a_checkpoint_on_the_course_restarts_both_ducks_aboard_at_their_new_posts(afloat):
    tub = afloat(put("eddy", 900), put("checkpoint", 1500, radius=300))
    sail_to(tub, 2000)
    tub.step(RestartCheckpoint())
    assert boat_of(tub).x == pytest.approx(1500, abs=60)
    assert tub.dustin.riding == tub.darlene.riding == BOAT
    assert tub.darlene.x < tub.dustin.x


@pytest.mark.parametrize("hops", [True, False])
def test_a_boom_has_to_be_hopped(afloat, hops):
    tub = afloat(across("platform", 1200, top=40))
    sail_to(tub, 990)
    tub.hold(DUSTIN, 1.5, hold=JUMP * hops)
    assert (boat_of(tub).x > 1300, hearts(tub)) == ((True, 3) if hops else (False, 2))


@pytest.mark.parametrize("fires", [True, False])
@pytest.mark.parametrize("pest", ["puffer", "shark"])
def test_a_pest_costs_a_heart_unless_the_gunner_soaks_it(afloat, pest, fires):
    tub = afloat(put(pest, 1500))
    tub.hold(DARLENE, 3.4, hold=SPRAY * fires)
    assert (tub.frame.things[FIRST].state == "beaten", hearts(tub)) == ((True, 3) if fires else (False, 2))


@pytest.mark.parametrize("steams", [True, False])
def test_a_high_string_of_stars_takes_a_ramp_at_full_steam(afloat, steams):
    tub = afloat(put("ramp", 1400, height=300), put("stars", 1310, line="0,0 550,0", height=300, do="+gold"))
    tub.pad(DUSTIN, hold=SPRAY * steams)
    sail_to(tub, 2100)
    assert ("gold" in tub.frame.variables) == steams
    taken, total = tub.frame.tally.stars, tub.frame.tally.stars_total
    assert 0 < taken <= total == 6 and (taken == total) == steams
    tub.step(RestartCheckpoint())
    assert tub.frame.tally.stars == taken


@pytest.mark.parametrize("fires", [True, False])
def test_a_duckling_adrift_is_squirted_aboard_or_else_washes_up_at_the_landing(afloat, fires):
    tub = afloat(put("duckling", 1400, 800), put("lifebelt", 1400, 800, duckling=FIRST))
    tub.pad(DARLENE, (1, 0.6), SPRAY * fires)
    sail_to(tub, 2800)
    assert tub.frame.tally.ducklings == fires
    tub.until(lambda: is_ashore(tub))
    tub.wait(0.2)
    assert (tub.frame.tally.ducklings, tub.frame.things[FIRST].state) == (1, "following")


def test_the_pirate_hits_a_boat_that_holds_its_line_and_stays_wet_through_a_restart(afloat):
    tub = afloat(put("pirate", 1300, seconds=30))
    tub.pad(DARLENE, hold=SPRAY)
    tub.until(lambda: hearts(tub) < 3, 5)
    dryness = tub.frame.things[FIRST].vigour
    tub.step(RestartCheckpoint())
    assert tub.frame.things[FIRST].vigour <= dryness < 1


def test_a_helm_that_leaves_the_mark_is_missed_by_the_soap(afloat):
    tub = afloat(put("pirate", 1300, reload=5))
    tub.until(lambda: "thrown" in happenings(tub, "bomb"))
    tub.pad(DUSTIN, SOUTH)
    tub.until(lambda: "burst" in happenings(tub, "bomb"))
    assert hearts(tub) == 3


def test_the_waterfall_throws_the_boat_to_the_next_landing(afloat):
    tub = afloat(across("waterfall", 1200, 400, throw=400))
    tub.until(lambda: is_ashore(tub))
    assert happenings(tub, "boat")[-6:] == ["falling", "plunged", "soaring", "crashed", "unloading", "moored"]
    assert max(frame.things[BOAT].z for frame in tub.frames) == pytest.approx(400, abs=5)


def test_a_duck_that_swims_the_course_is_put_back_and_told_why(harbour):
    tub = harbour()
    tub.hold(DARLENE, 0.8, EAST)
    tub.hold(DARLENE, 5, (1, 0.3))
    assert max(frame.duck(DARLENE).x for frame in tub.frames) < 1100
    assert "too fast" in tub.frame.hint


@pytest.mark.parametrize("seed", range(4))
def test_a_saved_voyage_carries_on_the_same_whatever_is_pressed(afloat, seed):
    extras = [put(kind, 1300 + 150 * at, 760) for at, kind in enumerate(("clam", "bath_bomb", "gong", "hammerhead"))]
    extras += [across("backwater", 1100, 900), put("jelly", 1200, bounce=200, swims=100)]
    tub = afloat(put("eddy", 900), put("shark", 1400), put("pirate", 1700), across("door", 2400), *extras, tank=4)
    dice = Random(seed)

    def mash(*tubs):
        pad = dice.choice([DUSTIN, DARLENE]), (dice.uniform(-1, 1), dice.uniform(-1, 1))
        buttons = sum(button for button in Button if dice.random() < 0.3)
        for each in tubs:
            each.pad(*pad, buttons)
            each.wait(0.2)

    for _ in range(dice.randrange(5, 30)):
        mash(tub)
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    twin = Tub(World(tub.world.level, saved=saved))
    twin.pads = tub.pads.copy()
    for _ in range(30):
        mash(tub, twin)
        assert (boat_of(twin), twin.frame.ducks) == (boat_of(tub), tub.frame.ducks)


def test_bots_steer_round_rocks_on_a_course_they_have_never_seen(harbour):
    rocks = [put("prop", x, y, look="rock") for x, ys in ((1400, (290, 400, 510)), (2200, (490, 600, 710))) for y in ys]
    tub = harbour(*rocks, route='[[leg]]\nboth = [{ do = "sail", at = "boat" }]')
    tub.frames += bot_frames(tub.world, BotPair(tub.world.level), patience=20)
    assert is_ashore(tub)
    assert "bumped" not in happenings(tub, "boat")


@pytest.mark.parametrize("row", ["1 C . . . # . . . . S", "S . . . . # . . . C 1"])
@pytest.mark.parametrize("switch", ["target", "wheel"])
def test_a_cannon_lobs_over_a_wall_whichever_comes_first_in_the_map(row, switch):
    tub = tub_from(f"{row}\n. . . . . # . . . . 2", C=a("cannon"), S=a(switch))
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DUSTIN, 1.5, EAST if row[0] == "1" else WEST, SPRAY)
    assert tub["S"].state == "on"


@pytest.mark.parametrize("button", [INTERACT, JUMP, QUACK])
def test_a_duck_lets_go_of_a_cannon(button):
    tub = tub_from(". . . .\n. 1 C .\n. . . .\n2 . . .", C=a("cannon"))
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.3)
    assert tub.dustin.riding
    tub.tap(DUSTIN, button)
    tub.wait(0.3)
    assert not tub.dustin.riding


def test_a_timed_target_turns_itself_off():
    tub = tub_from("1 . . T\n2 . . .", T=a("target", seconds=1))
    tub.hold(DUSTIN, 0.2, hold=SPRAY, aim=EAST)
    tub.wait(0.8)
    assert tub["T"].state == "on"
    tub.wait(0.4)
    assert tub["T"].state == "off"


@functools.cache
def chapter():
    return open_level("boat")


def test_the_mill_race_sweeps_back_a_duck_that_jumps_and_rolls_up_it():
    tub = Tub(World(chapter(), at="foot of the race"))
    tub.hold(DUSTIN, 0.2, EAST)
    for _ in range(8):
        tub.hold(DUSTIN, 0.4, NORTH, JUMP)
        tub.hold(DUSTIN, 0.1, NORTH)
        tub.hold(DUSTIN, 0.2, NORTH, Button.CROUCH)
    assert 2300 < min(frame.duck(DUSTIN).y for frame in tub.frames) < 2800


def test_a_duck_whose_sponge_sinks_pops_back_on_the_bank():
    tub = Tub(World(chapter(), at="hot springs", variables={"boat_lock": 1}))
    tub.step()
    for frame in bot_frames(tub.world, BotPair(chapter()), patience=30):
        if frame.duck(DARLENE).ground == "sponge" and frame.duck(DARLENE).x > 3080:
            break
    assert tub.darlene.ground == "sponge"
    tub.wait(8)
    assert (tub.frame.tally.knock_outs, tub.darlene.ground) == (1, "porcelain")


@pytest.mark.parametrize(("prompt", "readers"), [("hop", {DUSTIN}), ("quack", {DUSTIN, DARLENE})])
def test_a_prompt_for_the_helm_is_kept_from_the_gunner(afloat, prompt, readers):
    tub = afloat(across("tutorial", 1500, 900, prompt=prompt))
    sail_to(tub, 2500)
    assert {duck.player for frame in tub.frames for duck in frame.ducks if duck.prompt == prompt} == readers


def test_a_save_made_at_a_landing_goes_on_from_there_and_not_from_the_flag_before_it(afloat):
    tub = afloat(put("checkpoint", 1500, radius=300))
    tub.until(lambda: is_ashore(tub))
    baseline = Baseline(tub.world.level)
    world = resumed(baseline.delta_of(tub.world.snapshot()), baseline, {})
    assert world.ducks[0].x == pytest.approx(END, abs=100)


@pytest.mark.parametrize("flag_at", [1500, 3000])
def test_a_save_made_on_the_way_goes_on_with_the_boat_by_the_ducks(afloat, flag_at):
    tub = afloat(put("checkpoint", flag_at, radius=300))
    tub.until(lambda: tub.dustin.x > 2300)
    baseline = Baseline(tub.world.level)
    world = resumed(baseline.delta_of(tub.world.snapshot()), baseline, {})
    frame = world.step((AT_REST, AT_REST))
    boat = next(thing for thing in frame.things.values() if thing.kind == "boat")
    assert boat.x < 1700 and all(abs(duck.x - boat.x) < 400 for duck in frame.ducks)
    assert all(duck.riding for duck in frame.ducks)


def test_a_duck_that_is_put_back_in_mid_dive_can_move_again(harbour):
    tub = harbour()
    tub.hold(DARLENE, 0.8, EAST)
    for _ in range(8):
        for button in (Button.JUMP, Button.CROUCH, Button.JUMP):
            tub.hold(DARLENE, 0.1, (1, 0.3), hold=button)
        tub.hold(DARLENE, 0.4, (1, 0.3))
    tub.wait(1)
    assert tub.events(Placed) and tub.darlene.state is MoveState.IDLE
