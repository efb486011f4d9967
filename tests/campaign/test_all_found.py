"""Each chapter's "All found!" can be had in one run."""

import pytest

from game.bots.detours import load_detours
from game.content.maps.loading import chapters
from game.tools.trials.collecting import finds
from tests.support.bot_runs import level_of

pytestmark = pytest.mark.parametrize("chapter", chapters())


def test_its_detours_fit_the_map(chapter):
    assert load_detours(level_of(chapter))


@pytest.mark.long
@pytest.mark.slow
def test_bots_collect_every_find_and_finish(chapter):
    verdicts = list(finds(level_of(chapter), 1))
    assert [(verdict.passed, verdict.remark) for verdict in verdicts] == [(True, verdicts[-1].remark)]
