"""Places in the chapters where a pair was once stranded. `python main.py trials --only stranded` tries them all."""

import pytest

from game.app.saves.bookmark import world_saved_in
from game.bots.pair import BotPair
from game.bots.partner.bot import Partner
from game.bots.partner.fake_player import FakePlayer
from game.core.command import PreviousCheckpoint, RestartCheckpoint, Teleport, ticks
from game.core.events import Placed
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.trials.stranding import Stranding
from tests.support.bot_runs import bot_run, level_of, with_bot_run
from tests.support.paths import TESTS
from tests.support.tub import DARLENE, DUSTIN, INTERACT, SOUTH, Tub, a, map_from

SAMPLES = TESTS / "samples"


def bots_reach(world, variable):
    return any(frame.variables[variable] for frame in bot_frames(world, BotPair(world.level)))


def put(tub, player, name, dx=0, dy=0):
    place = next(placed for placed in tub.world.level.objects.values() if placed.name == name)
    tub.step(Teleport(player, place.x + dx, place.y + dy))
    tub.wait(0.5)


@pytest.mark.parametrize(
    ("save", "variable"),
    [("drain-locked-out", "drain_clean"), ("drain-no-magnet", "drain_soap"), ("blocks-after-stamp", "blocks_moved")],
)
@pytest.mark.slow
def test_a_save_in_which_release_0_1_stranded_the_pair_plays_on(save, variable):
    assert bots_reach(world_saved_in(SAMPLES / "stranded" / f"{save}.json"), variable)


@pytest.mark.parametrize(  # the cove's is in test_autoplay_from
    "chapter", ["chase", *(pytest.param(name, marks=pytest.mark.long) for name in ("foam", "blocks", "boat", "drain"))]
)
@pytest.mark.slow
def test_bots_finish_the_chapter_of_a_released_save(chapter):
    world = world_saved_in(SAMPLES / "release-0.1" / "saves" / f"{chapter}.json")
    assert any(frame.complete for frame in bot_frames(world, BotPair(world.level)))


def test_a_released_save_has_the_place_where_it_was_loaded_for_its_previous_checkpoint():
    tub = Tub(world_saved_in(SAMPLES / "release-0.1" / "saves" / "blocks.json"))
    world, loaded, checkpoint = tub.world, tub.frame, tub.world.progress.checkpoint
    assert any(world.progress.checkpoint != checkpoint for _ in bot_frames(world, BotPair(world.level)))
    assert world.frame.variables != loaded.variables
    tub.step(PreviousCheckpoint())
    assert (tub.frame.variables, tub.dustin.x) == (loaded.variables, loaded.ducks[0].x)


@pytest.mark.slow
def test_the_partner_bot_takes_the_pipe_from_the_lighthouse_after_the_stamp():
    world = world_saved_in(SAMPLES / "stranded" / "blocks-after-stamp.json")
    player, partner = FakePlayer(world.level, DUSTIN, world.frame, DUSTIN), Partner(world.level, DARLENE)
    for _ in range(ticks(60)):
        frame = world.step((player.command(world.frame), partner.command(world.frame)))
        if frame.talk and "shut" in world.conversation.graph:
            break
    assert (frame.tally.knock_outs, [duck.y < 900 for duck in frame.ducks]) == (0, [True, True])


def test_the_last_fight_has_its_checkpoint_wherever_in_the_pool_the_partner_waits():
    tub = Tub(World(level_of("drain"), at="quiet pond", variables={"drain_met": 1, "drain_soap": 1}))
    tub.wait(0.5)
    tub.step(Teleport(DUSTIN, 2355, 1545), Teleport(DARLENE, 2653, 1815))
    tub.wait(1)
    tub.step(RestartCheckpoint())
    tub.wait(1)
    assert (tub.frame.things[172].state, tub.dustin.x > tub.frame.things[172].x) == ("closed", True)


def test_the_magnet_stays_until_its_button_is_pounded():
    story = {"drain_dry": 1, "drain_lifted": 1}
    assert 127 in World(level_of("drain"), at="upstream", variables=story).frame.things
    assert 127 not in World(level_of("drain"), at="upstream", variables=story | {"drain_upstream": 1}).frame.things


def round_the_swan(**story):
    return Tub(World(level_of("foam"), at="swan", variables={"foam_met": 1, "foam_choice": 1, **story}))


@pytest.mark.slow
def test_a_pair_split_on_the_way_round_the_swan_is_told_of_the_pipe_back():
    tub = round_the_swan()
    put(tub, DUSTIN, "near bank")
    put(tub, DARLENE, "way back", dy=-90)
    tub.until(lambda: tub.frame.hint, seconds=40)
    assert "pipe goes back" in tub.frame.hint
    tub.tap(DARLENE, INTERACT)
    tub.until(lambda: Placed(DARLENE, "pipe") in tub.frame.events)
    tub.until(lambda: "to the sponge" in (tub.frame.hint or ""), seconds=40)


def test_once_both_have_been_round_the_swan_a_pipe_leads_across():
    tub = round_the_swan(foam_round=1)
    put(tub, DARLENE, "far bank", dy=-200)
    put(tub, DUSTIN, "way over", dy=-90)
    tub.until(lambda: "short cut" in (tub.frame.hint or ""), seconds=40)
    tub.tap(DUSTIN, INTERACT, SOUTH)
    tub.until(lambda: Placed(DUSTIN, "pipe") in tub.frame.events)
    assert abs(tub.dustin.x - tub.darlene.x) < 64


@pytest.mark.parametrize(
    ("chapter", "changes"),
    [
        with_bot_run("blocks", ["blocks_thrown", "blocks_docked", "blocks_mailed", "blocks_stamped"]),
        with_bot_run("chase", ["chase_way = 4", "chase_way = 5", "chase_way = 7"]),
        with_bot_run("drain", ["drain_cross = 1", "drain_upstream = 1"]),
    ],
)
@pytest.mark.slow
def test_bots_make_a_crossing_again_when_they_are_sent_back_over_it(chapter, changes):
    verdicts = list(bot_run(chapter).stranding.verdicts(changes))
    assert [verdict.remark for verdict in verdicts if not verdict.passed] == []
    assert len(verdicts) == len(changes)


def test_the_trial_finds_a_way_that_closes_for_good(tmp_path):
    picture = """
        1 . . w . . z . . . G
        2 . . w . . z . . . G
    """
    text, _ = map_from(picture, w=a("wall", when="past >= 1"), z=a("zone", who="both", do="+past"), G=a("goal"))
    (tmp_path / "trap.tmx").write_text(text)
    verdicts = list(Stranding(open_level(str(tmp_path / "trap.tmx"))).verdicts())
    assert [(verdict.passed, verdict.remark.split(":")[0]) for verdict in verdicts] == [(False, "past = 1")]
