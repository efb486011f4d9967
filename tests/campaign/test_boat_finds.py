"""Bots play to each of the Boat Run's finds that its route passes by."""

import pytest

from game.bots.pair import BotPair
from game.content.files import read_table
from game.core.command import ticks
from game.sim.world import World
from tests.support.bot_runs import level_of

TOWER = """
[[leg]]
dustin = [{ do = "fly", at = "under the tower", to = "tower top" }, { do = "use", at = "tower chest" }]
darlene = [{ do = "launch", at = "by the tower" }]
"""
CHAINS = """
[[leg]]
dustin = [{ do = "send", at = "first chain" }]
darlene = [{ do = "go", at = "hot shore" }]
[[leg]]
both = [{ do = "go", at = "hot island" }]
[[leg]]
darlene = [{ do = "recall", at = "first chain" }, { do = "send", at = "second chain" }]
[[leg]]
dustin = [{ do = "use", at = "pirate chest" }, { do = "go", at = "hot island" }]
"""
SPONGE = """
[[leg]]
dustin = [{ do = "go", at = "sponge top" }, { do = "use", at = "toy box" }]
"""


@pytest.fixture
def play(tmp_path, monkeypatch):
    def played(route, **start):
        level = level_of("boat")
        detour = tmp_path / "boat.route.toml"
        detour.write_text(route)
        monkeypatch.setattr("game.bots.route.read_table", lambda _, shape: read_table(detour, shape))
        world, bots = World(level, **start), BotPair(level)
        while not bots.is_done and world.frame.tick < ticks(40):
            world.step(bots.commands(world.frame))
        assert bots.is_done, world.frame.ducks
        return world.frame

    return played


def test_a_launch_reaches_the_chest_on_the_tower(play):
    assert "star_shades" in play(TOWER, at="head of the race").belongings.prizes


def test_a_second_chain_leads_to_the_pirates_chest_and_back(play):
    frame = play(CHAINS, at="hot isle", variables={"boat_pirate": 1}, ducklings=2)
    assert "pirate_hat" in frame.belongings.prizes


def test_a_high_jump_reaches_the_toy_box(play):
    assert play(SPONGE, at="hot springs").variables["found_race"] == 1
