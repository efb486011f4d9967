"""Bots play to the chests of The Drain's east wing from the nearest checkpoint, and back to the main path."""

import shutil

import pytest

from game.bots.pair import BotPair
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.paths import TESTS

STAIRS = """
[[leg]]
dustin = [{ do = "use", at = "stair chest" }, { do = "go", at = "stair launch" }]
darlene = [{ do = "go", at = "under the top stair" }]
"""
SUNKEN = """
[[leg]]
dustin = [{ do = "tide", level = -100 }, { do = "use", at = "sunken chest" }]
darlene = [{ do = "haul", at = "clog plug", level = -100, keep = true }]
"""


@pytest.mark.parametrize(
    ("at", "story", "legs"),
    [("hot stairs", {"drain_forded": 1}, STAIRS), ("clogged gate", {"drain_climbed": 1}, SUNKEN)],
    ids=["stairs", "sunken"],
)
def test_bots_open_the_chest_unhurt(tmp_path, at, story, legs):
    levels = tmp_path / "levels"
    shutil.copytree(TESTS.parent / "levels", levels)
    shutil.copytree(TESTS.parent / "assets" / "dialogue", tmp_path / "assets" / "dialogue")
    (levels / "drain.route.toml").write_text(f"format = 1\n{legs}", encoding="utf-8")
    world = World(open_level(str(levels / "drain.tmx")), at=at, variables={"drain_met": 1, "drain_hall": 1} | story)
    bots = BotPair(world.level)
    assert any(bots.is_done for _ in bot_frames(world, bots, patience=30))
    assert (world.frame.variables["secrets"], world.frame.tally.knock_outs) == (1, 0)
