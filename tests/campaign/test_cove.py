"""The first chapter, played by bots."""

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, Command, Player, RestartCheckpoint, ticks
from game.core.events import BossHealth, Catch, LineBegan
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.tub import CROUCH, DUSTIN, INTERACT, JUMP, SOUTH, Tub, a, cove, tub_from


@pytest.mark.slow
def test_sloppy_bots_finish_with_a_fish_every_duckling_and_a_clean_dog():
    world = World(cove(), seed=2)
    events = [event for frame in bot_frames(world, BotPair(cove(), 2, sloppy=True)) for event in frame.events]
    assert world.frame.complete
    assert world.frame.tally.ducklings == world.frame.tally.ducklings_total == 10
    assert any(isinstance(event, Catch) and event.caught for event in events)
    assert [event for event in events if isinstance(event, BossHealth)][-1].health == 0
    speakers = {event.speaker for event in events if isinstance(event, LineBegan)}
    assert speakers == {speaker for graph in cove().graphs.values() for speaker in graph.speakers} - {
        "player",
        "partner",
    }


@pytest.mark.parametrize("idle", list(Player))
def test_one_duck_alone_gets_nobody_past_the_lock(idle):
    world = World(cove(), at="lock plate")
    gate = next(placed for placed in cove().objects.values() if placed.name == "lock gate")
    for tick in range(ticks(8)):
        duck = world.frame.duck(idle.partner)
        dash = Command.of((gate.x + 200 - duck.x, gate.y - duck.y), hold=CROUCH * (tick % 40 == 20))
        away = Command.of((-1, 0)) if tick < 30 else AT_REST
        pads = {idle: away, idle.partner: dash if tick > 60 else AT_REST}
        frame = world.step((pads[Player.DUSTIN], pads[Player.DARLENE]))
    assert gate.x - 100 < frame.duck(idle.partner).x < gate.x


@pytest.mark.slow
def test_a_restart_at_any_point_of_the_route_is_no_dead_end():
    world, bots, restarted = World(cove(), seed=1), BotPair(cove(), 1), set()
    while not world.frame.complete and world.frame.tick < ticks(1500):
        is_due = world.frame.tick % ticks(60) == ticks(59)
        world.step(bots.commands(world.frame), [RestartCheckpoint()] * is_due)
        restarted |= {bots.leg} if is_due else set()
    assert world.frame.complete
    assert len(restarted) >= 6


@pytest.mark.parametrize(("flutter", "found"), [(False, 0), (True, 1)])
def test_the_island_chest_takes_a_flutter(flutter, found):
    tub = Tub(World(cove(), at="hot puddle"))
    tub.pad(DUSTIN, (0.08, 1))
    tub.until(lambda: tub.dustin.y > 18 * 64 - 12)
    tub.hold(DUSTIN, 0.5, SOUTH, JUMP)
    tub.hold(DUSTIN, 1 / 60, SOUTH)
    tub.pad(DUSTIN, SOUTH, JUMP * flutter)
    tub.until(lambda: tub.dustin.y > 22 * 64 or tub.dustin.z == 0)
    tub.hold(DUSTIN, 0.8)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.tally.secrets == found


def test_with_no_route_bots_find_their_own_way_over_under_and_through():
    tub = tub_from(
        """
        1 . # . . . L . B . . # . . ~ ~ . . G G
        2 . # . # . L . B . . M . . ~ ~ . . G G
        . . . . # . L . B . . # . D ~ ~ . . . .
        """,
        L=a("platform", top=140),
        B=a("platform", top=400, bottom=30),
        M=a("mud"),
        D=a("duckling"),
        G=a("goal", needs="ducklings >= 1"),
    )
    *_, last = bot_frames(tub.world, BotPair(tub.world.level))
    assert last.complete
