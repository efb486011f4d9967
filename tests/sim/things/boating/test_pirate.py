"""The pirate as a boss, in the chapter's own lagoon."""

import functools

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, Button, Command, Player, RestartCheckpoint, ticks
from game.core.events import BossHealth
from game.sim.registry import open_level
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.bot_run import bot_frames

BOAT, PIRATE = 26, 350  # ids in the chapter


@functools.cache
def fight():
    """The level, the world as each round begins, and all that the health bar is told."""
    level = open_level("boat")
    world, rounds, told = World(level, at="lagoon", variables={"boat_leg": 5, "boat_springs": 1}), {}, []
    world.step((AT_REST, AT_REST))
    for frame in bot_frames(world, BotPair(level), patience=90):
        told += [event for event in frame.events if isinstance(event, BossHealth)]
        if frame.variables["boat_pirate"]:
            break
        if frame.things[PIRATE].round not in rounds:
            rounds[frame.things[PIRATE].round] = world.snapshot().as_json()
    return level, rounds, told


def at_round(number):
    level, rounds, _ = fight()
    return World(level, saved=Snapshot.from_json(rounds[number]))


def test_bots_beat_him_in_three_rounds_under_a_bar_with_his_name():
    _, rounds, told = fight()
    healths = [event.health for event in told]
    assert (list(rounds), healths[-1], {event.who for event in told}) == ([1, 2, 3], 0, {"pirate"})
    assert healths == sorted(healths, reverse=True)


def test_the_crew_changes_places_for_each_round():
    helms = [at_round(number).things[BOAT].helm.player for number in (1, 2, 3)]
    assert helms[0] is helms[2] is helms[1].partner


@pytest.mark.parametrize("number", [2, 3])
def test_a_restart_keeps_the_rounds_that_are_won_and_gives_the_crew_a_moment(number):
    world = at_round(number)
    world.step((AT_REST, AT_REST), [RestartCheckpoint()])
    for _ in range(ticks(3.5)):
        frame = world.step((AT_REST, AT_REST))
    assert (frame.things[PIRATE].round, frame.things[PIRATE].state) == (number, "fleeing")
    assert frame.things[BOAT].hearts == 3


@pytest.mark.parametrize("idle", ["helm", "gunner"])
@pytest.mark.parametrize("number", [2, 3])
def test_no_later_round_is_won_from_one_seat(number, idle):
    world = at_round(number)
    bots = BotPair(world.level, absent=getattr(world.things[BOAT], idle).player)
    for _ in range(ticks(15)):
        world.step(bots.commands(world.frame))
    assert (world.frame.things[PIRATE].round, world.frame.variables["boat_pirate"]) == (number, 0)


def test_holding_the_trigger_does_not_win_the_first_round():
    world = at_round(1)
    gunner = world.things[BOAT].gunner.player
    for _ in range(ticks(15)):
        world.step(tuple(Command(buttons=Button.SPRAY * (player is gunner)) for player in Player))
    assert world.frame.things[PIRATE].round == 1
