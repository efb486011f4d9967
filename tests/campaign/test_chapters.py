"""The whole journey, played by bots. `python main.py trials` tries much more than there is time for here."""

import math

import msgspec
import pygame
import pytest

from game.content.maps.loading import chapters
from game.core.command import ticks
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.offscreen import offscreen
from game.tools.trials import suite
from game.view.overview import overview
from tests.support.bot_runs import bot_run, level_of, with_bot_run
from tests.support.guest import refusals


@pytest.mark.parametrize("chapter", [with_bot_run(chapter) for chapter in chapters()])
@pytest.mark.slow
def test_bots_finish_with_the_routes_ducklings_and_it_takes_them_over_two_and_a_half_minutes(chapter):
    last = bot_run(chapter).last_frame
    assert last.complete
    assert last.tick > ticks(150)
    off_route = {"cove": 2, "foam": 2}.get(chapter, 0)  # the trial `finds` plays to these
    assert last.tally.ducklings == last.tally.ducklings_total - off_route > 0


@pytest.mark.parametrize("chapter", [with_bot_run(chapter) for chapter in chapters()])
@pytest.mark.slow
def test_a_snapshot_from_anywhere_in_the_run_rebuilds_what_was_shown(chapter):
    run = bot_run(chapter)
    for frame, saved in run.seconds[::10]:
        rebuilt = World(run.level, saved=msgspec.json.decode(msgspec.json.encode(saved), type=Snapshot))
        assert (rebuilt.frame.ducks, rebuilt.frame.things) == (frame.ducks, frame.things)


@pytest.mark.parametrize("chapter", [with_bot_run(chapter) for chapter in chapters()])
@pytest.mark.slow
def test_an_online_guest_takes_the_frames_of_the_whole_run(chapter):
    run = bot_run(chapter)
    assert refusals(run.level, [frame for frame, _ in run.seconds]) == []


@pytest.mark.parametrize(
    "chapter", [pytest.param(name, marks=[pytest.mark.long] * (name != "boat")) for name in chapters()]
)
@pytest.mark.slow
def test_loading_at_each_checkpoint_leads_to_the_next_and_to_the_end(chapter):
    verdicts = list(suite.checkpoints(level_of(chapter), 1))
    assert [verdict.remark for verdict in verdicts if not verdict.passed] == []
    assert len(verdicts) > 3


@pytest.mark.parametrize("chapter", chapters())
@pytest.mark.slow
def test_all_that_is_in_it_can_be_drawn_as_small_as_a_report_draws_it(chapter):
    level = level_of(chapter)
    with offscreen((64, 64)):
        picture = overview(level, World(level).frame, 0.05)
    assert picture.width == math.ceil(level.width * 0.05)
    assert pygame.surfarray.array3d(picture).std() > 20
