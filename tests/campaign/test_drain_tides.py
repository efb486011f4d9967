"""The tide hall of the Drain, and the tower beyond its wall."""

import pytest

from game.bots.partner.bot import Partner
from game.bots.partner.fake_player import FakePlayer
from game.core.command import ticks
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, Tub


def test_a_duck_that_is_back_in_the_hall_gets_the_blowhole_and_the_far_plug_again():
    level, story = open_level("drain"), {"drain_met": 1, "drain_hall": 1, "drain_wall": 1}
    wanted = {placed.id for placed in level.objects.values() if placed.name in ("blowhole", "far hall plug")}
    for at, there in (("tide hall", wanted), ("tide tower", set())):
        tub = Tub(World(level, at=at, variables=story))
        tub.wait(0.2)
        assert wanted & set(tub.frame.things) == there


@pytest.mark.slow
def test_a_bot_calls_ducklings_off_a_plate_when_the_duck_that_sent_them_is_up_the_tower():
    level = open_level("drain")
    world = World(level, 1, at="tide hall", variables={"drain_met": 1, "drain_caught": 3}, ducklings=3)
    player, partner = FakePlayer(level, DUSTIN, world.frame, DUSTIN, 1), Partner(level, DARLENE, 1)
    while not world.frame.variables["drain_tower"] and world.frame.tick < ticks(60):
        world.step((player.command(world.frame), partner.command(world.frame)))
    assert world.frame.variables["drain_tower"]
