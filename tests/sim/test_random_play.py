"""Whatever the pads do, the rules hold."""

import msgspec
import pytest

from game.core.command import ticks
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.random_play import mash, play_at_random
from tests.support.tub import a, cove, tub_from

PLACES = [
    "grandma",
    "comb",
    "first mud",
    "lock plate",
    "dylan",
    "grotto water",
    "hot tap",
    "block tower",
    "soap",
    "poolside",
]
STORY = {"awake": 1, "stones": 1}
CRAMPED = """
    1 . F . # . W W . .
    . # . B B . . . N .
    G G . B B . P . . .
    . . H . . ~ ~ . R .
    L L . . D . . . . .
    L L . # . . Z . . .
    2 . . . # . . . . .
"""


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.slow
def test_no_duck_ends_up_in_a_wall_outside_the_tub_or_stuck_in_the_chapter(place):
    play_at_random(World(cove(), at=place, variables=STORY), place, 30)


def cramped(seed):
    legend = {
        "F": a("float"),
        "H": a("float", look="block"),
        "R": a("float", look="raft"),
        "B": a("platform", top=90, bottom=34),
        "L": a("platform", top=70),
        "W": a("wall", when="up >= 1"),
        "P": a("plate", opens="G", do="+up", undo="-up"),
        "G": a("door"),
        "N": a("cargo"),
        "D": a("duckling"),
        "Z": a("dozer"),
    }
    return tub_from(CRAMPED, seed=seed, **legend).world


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_nor_in_a_cramped_tub_where_several_kinds_meet(seed):
    play_at_random(cramped(seed), seed, 40)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.slow
def test_a_world_written_as_plain_data_is_rebuilt_whole_and_plays_on_alike(place):
    world, pads = World(cove(), at=place, variables=STORY), mash(place)
    for _ in range(ticks(8)):
        world.step(*next(pads))
    written = msgspec.json.encode(world.snapshot())
    rebuilt = World(cove(), saved=msgspec.json.decode(written, type=Snapshot))
    assert msgspec.json.encode(rebuilt.snapshot()) == written
    assert (rebuilt.frame.ducks, rebuilt.frame.things) == (world.frame.ducks, world.frame.things)
    # pymunk's contact cache is not saved, so floats that touch may part by a hair.
    for _ in range(ticks(1)):
        step = next(pads)
        for ours, theirs in zip(world.step(*step).ducks, rebuilt.step(*step).ducks, strict=True):
            assert (theirs.state, theirs.x, theirs.y) == (
                ours.state,
                pytest.approx(ours.x, abs=1),
                pytest.approx(ours.y, abs=1),
            )
