"""One plain bot run a chapter, made once for all the tests that ask for it.

Mark such a test with `uses_bot_run`, so that pytest-xdist gives a chapter's tests to one process.
"""

import functools

import pytest

from game.core.command import ticks
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.trials.stranding import Stranding
from tests.support.telling import Telling

level_of = functools.cache(open_level)


class BotRun:
    """What happened in the run. Keeping every Frame would take too much memory."""

    def __init__(self, level):
        self.level, self.last_frame = level, None
        self.events, self.move_sets = [], set()
        self.quests = [None]  # in the order in which they were shown
        self.telling = Telling(level)
        self.seconds = []  # a Frame and a Snapshot for each
        self.stranding = Stranding(level, self._watch)  # this trial forks its cases from the same run

    def world_when(self, happened):
        """Returns a new World, as it was in the first whole second whose Frame satisfies `happened`."""
        return World(self.level, saved=next(saved for frame, saved in self.seconds if happened(frame)))

    def _watch(self, world):
        self.last_frame = frame = world.frame
        self.events += frame.events
        self.telling.watch(frame)
        self.move_sets.update(duck.move_set for duck in frame.ducks)
        if world.story.quest != self.quests[-1]:
            self.quests.append(world.story.quest)
        if frame.tick % ticks(1) == 0:
            self.seconds.append((frame, world.snapshot()))


@functools.cache
def bot_run(chapter):
    return BotRun(level_of(chapter))


def uses_bot_run(chapter):
    """Returns the mark for a test that calls `bot_run(chapter)`."""
    return pytest.mark.xdist_group(f"bot run of {chapter}")


def with_bot_run(chapter, *values):
    """Returns a row for `parametrize` that begins with the chapter, and has its mark."""
    return pytest.param(chapter, *values, marks=uses_bot_run(chapter))
