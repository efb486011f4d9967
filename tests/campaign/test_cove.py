"""The first chapter, played by bots."""

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, Command, Player, RestartCheckpoint, ticks
from game.core.events import BossHealth, Catch, LineBegan
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.tub import CROUCH, DARLENE, DUSTIN, INTERACT, JUMP, QUACK, SOUTH, Tub, a, cove, tub_from


@pytest.mark.slow
@pytest.mark.long
def test_sloppy_bots_finish_with_a_fish_ten_ducklings_and_a_clean_dog():
    world = World(cove(), seed=2)
    events = [event for frame in bot_frames(world, BotPair(cove(), 2, sloppy=True)) for event in frame.events]
    assert world.frame.complete
    assert world.frame.tally.ducklings == 10
    assert any(isinstance(event, Catch) and event.caught for event in events)
    assert [event for event in events if isinstance(event, BossHealth)][-1].health == 0
    assert any(isinstance(event, LineBegan) and "just a dish" in event.text for event in events)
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
@pytest.mark.long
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


class CoveTub(Tub):
    """The cove, with places given as points and things by their names."""

    def __init__(self, at, **variables):
        super().__init__(World(cove(), at=at, variables={"opened": 1, **variables}, ducklings=10))

    def place(self, letter):
        return letter

    def __getitem__(self, name):
        return self.frame.things[cove().named[name][0].id]


def test_the_present_takes_a_high_jump():
    tub = CoveTub("by the pier")
    tub.swim(DUSTIN, (5345, 470))
    tub.hold(DUSTIN, 0.8, hold=CROUCH)
    tub.hold(DUSTIN, 0.3, hold=CROUCH | JUMP)
    tub.swim(DUSTIN, (5345, 385))
    tub.wait(1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.variables["found_sponge"] == 1


def test_kettle_takes_a_jump_over_hot_water_and_back():
    tub = CoveTub("bell garden")
    tub.swim(DUSTIN, (7925, 3130))
    for way, edge in ((1, 3250), (-1, 3460)):
        tub.pad(DUSTIN, (0, way))
        tub.until(lambda way=way, edge=edge: (tub.dustin.y - edge) * way > 0)
        tub.hold(DUSTIN, 0.5, (0, way), JUMP)
        tub.hold(DUSTIN, 1 / 60, (0, way))
        tub.hold(DUSTIN, 0.3, (0, way), JUMP)
        tub.swim(DUSTIN, (7925, 3540 if way > 0 else 3130))
        tub.wait(1)
    assert (tub["kettle"].state, tub.frame.tally.knock_outs) == ("following", 0)


def test_three_ducklings_fetch_pickle():
    tub = CoveTub("the fence")
    tub.swim(DUSTIN, (11330, 3500))
    tub.tap(DUSTIN, QUACK)
    tub.until(lambda: tub["pickle"].state == "following")
    assert tub.frame.tally.ducklings == 11


def test_the_tower_chest_takes_a_launch():
    tub = CoveTub("by the chest tower")
    tub.swim(DARLENE, (13960, 3330))
    tub.swim(DUSTIN, (14030, 3240))
    tub.pound(DARLENE)
    tub.until(lambda: tub.dustin.z > 240, 2)
    tub.swim(DUSTIN, (14120, 3240))
    tub.wait(1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.tally.secrets == 1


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


def test_clean_dozer_can_be_petted():
    tub = CoveTub("middle of the pool", clean=1, awake=1, briefed=1, thanked=1)
    tub.until(lambda: tub.frame.cutscene)
    tub.until(lambda: not tub.frame.cutscene)
    tub.swim(DUSTIN, (9830, 600))
    tub.tap(DUSTIN, INTERACT)
    assert tub["clean dozer"].state == "petted"
    assert cove().named["dozer"][0].id not in tub.frame.things
