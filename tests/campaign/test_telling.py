"""Each chapter shows its story in short scenes, and keeps its talk brief and in view."""

import pytest

from game.content.maps.loading import chapters
from game.core.command import TICK
from tests.support.bot_runs import bot_run, with_bot_run

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("chapter", [with_bot_run(chapter) for chapter in chapters()])]


def test_it_has_at_least_three_scenes_which_take_at_most_a_fifth_of_it(chapter):
    run = bot_run(chapter)
    scenes = run.telling.scenes
    assert len(scenes) >= 3
    assert scenes.total() <= run.last_frame.tick * TICK / 5
    assert sum(seconds <= 12.5 for seconds in scenes.values()) > len(scenes) / 2


def test_no_talk_holds_a_duck_for_long(chapter):
    assert {line: seconds for line, seconds in bot_run(chapter).telling.frozen.items() if seconds > 13} == {}


def test_every_line_is_said_by_someone_in_the_picture(chapter):
    assert bot_run(chapter).telling.unseen == []
