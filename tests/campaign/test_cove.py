"""The first chapter, played by bots."""

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, Command, Player, RestartCheckpoint, Teleport, ticks
from game.core.events import BossHealth, Catch, LineBegan
from game.core.geometry import apart
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.tub import (
    CROUCH,
    DARLENE,
    DUSTIN,
    INTERACT,
    JUMP,
    NORTH,
    QUACK,
    SOUTH,
    SPRAY,
    Tub,
    a,
    cove,
    tub_from,
)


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


@pytest.mark.parametrize(("jumpers", "gate"), [((DUSTIN,), "closed"), ((DUSTIN, DARLENE), "open")])
def test_the_race_starts_only_when_both_ducks_jump_into_a_bell(jumpers, gate):
    tub = CoveTub("west start bell", beach=1)
    tub.swim(DARLENE, (1790, 370))
    tub.swim(DUSTIN, (1560, 620))
    for player in jumpers:
        tub.hold(player, 0.4, hold=JUMP)
    assert tub["start gate"].state == gate


def test_the_slide_carries_a_duck_to_each_thing_that_it_must_jump_or_duck():
    tub = CoveTub("west start bell", beach=1, started=1)
    tub.world.step((AT_REST, AT_REST), [Teleport(DUSTIN, 1750, 940)])
    for button, way in ((JUMP, (1, 0)), (CROUCH, (0, 0)), (JUMP, (-1, 0)), (CROUCH, (0, 0))):
        tub.wait(5)
        stopped = tub.dustin
        tub.wait(0.5)
        assert apart(stopped, tub.dustin) < 40
        assert tub.dustin.ground == "soap"
        tub.hold(DUSTIN, 0.9, way, button)
    tub.until(lambda: tub.dustin.z == 0, 5)
    assert tub.dustin.y < 320


def test_the_bridge_takes_a_friend_who_gets_on_the_plate_and_off_again():
    tub = CoveTub("hot island", rafted=1)
    tub.swim(DUSTIN, (6816, 1720))
    tub.tap(DUSTIN, QUACK)
    tub.until(lambda: tub["hot chain"].state == "on")
    tub.hold(DUSTIN, 2, NORTH)
    assert tub.dustin.y > 1570
    tub.swim(DARLENE, (6760, 1830))
    tub.hold(DUSTIN, 3, NORTH)
    assert 1260 < tub.dustin.y < 1570
    tub.swim(DARLENE, (6950, 1830))
    tub.hold(DUSTIN, 1.2, NORTH)
    assert tub.dustin.y < 1150
    assert tub.frame.tally.knock_outs == 0


def on_the_lily_pads():
    tub = CoveTub("lily shore", belled=1)
    for player, way in ((DUSTIN, -1), (DARLENE, 1)):
        tub.swim(player, (9410, 3200 + 60 * way))
        tub.hold(player, 0.4, (0, way), JUMP)
        tub.swim(player, (9410, 3200 + 200 * way))
    return tub


def test_a_lily_pad_gets_past_its_gate_only_if_the_friend_squirts_the_target():
    tub = on_the_lily_pads()
    tub.pad(DUSTIN, hold=SPRAY, aim=(1, 1))
    tub.wait(9)
    assert max(frame.duck(DUSTIN).x for frame in tub.frames) < 9900
    tub = on_the_lily_pads()
    tub.pad(DARLENE, hold=SPRAY, aim=(1, 1))
    tub.until(lambda: tub.dustin.x > 10000)
    assert tub.dustin.ground == "lily"


def test_the_soap_counts_as_fetched_only_once_it_is_down_from_the_deck():
    tub = CoveTub("top of the deck")
    tub.swim(DUSTIN, (14225, 2200))
    tub.tap(DUSTIN, INTERACT)
    for player, y in ((DUSTIN, 2260), (DARLENE, 2180)):
        tub.swim(player, (13980, y))
    assert tub.dustin.carrying
    assert tub["soap in wing"].state == "off"
    tub.hold(DUSTIN, 2, (-0.5, 1))
    assert tub["soap in wing"].state == "on"


def test_bots_put_in_the_bell_garden_go_on_from_there():
    tub = CoveTub("bell garden")
    tub.wait(0.5)
    frames = bot_frames(tub.world, BotPair(cove()), patience=20)
    assert any(frame.variables["belled"] for frame in frames)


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


def test_the_counter_runs_to_grandmas_ten_until_an_extra_duckling_is_found():
    tub = CoveTub("the fence")
    tub.swim(DUSTIN, (11330, 3500))
    tub.tap(DUSTIN, QUACK)
    tub.until(lambda: tub["pickle"].state == "following")
    tub.wait(0.1)
    counts = {(frame.collection.count, frame.collection.total) for frame in tub.frames if frame.collection}
    assert counts == {(10, 10), (11, 11)}
    assert tub.frame.tally.ducklings_total == 12
