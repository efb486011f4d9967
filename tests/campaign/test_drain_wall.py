"""The wall of the Drain's tide hall."""

from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import Tub


def test_a_duck_that_is_back_in_the_hall_gets_the_blowhole_and_the_far_plug_again():
    level, story = open_level("drain"), {"drain_met": 1, "drain_hall": 1, "drain_wall": 1}
    wanted = {placed.id for placed in level.objects.values() if placed.name in ("blowhole", "far hall plug")}
    for at, there in (("tide hall", wanted), ("tide tower", set())):
        tub = Tub(World(level, at=at, variables=story))
        tub.wait(0.2)
        assert wanted & set(tub.frame.things) == there
