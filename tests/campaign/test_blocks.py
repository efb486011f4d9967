"""What lies off the route of Block Harbour, played from a start nearby."""

import dataclasses

import pytest

from game.bots.pair import BotPair
from game.bots.route import load_route
from game.core.command import AT_REST, Command, ticks
from game.sim.duck.motion import place
from game.sim.world import World
from tests.support.bot_runs import level_of
from tests.support.tub import JUMP


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Lets bots play these legs to their end, and returns the World."""

    def played(world, *legs):
        (tmp_path / "side.route.toml").write_text("format = 1\n" + "".join(f"[[leg]]\n{leg}\n" for leg in legs))
        route = load_route(dataclasses.replace(world.level, path=tmp_path / "side.tmx"))
        monkeypatch.setattr("game.bots.pair.load_route", lambda level: route)
        bots = BotPair(world.level)
        for _ in range(ticks(60)):
            world.step(bots.commands(world.frame))
            if bots.is_done:
                return world
        pytest.fail(f"stuck in leg {bots.leg + 1}, at {[(duck.x, duck.y, duck.z) for duck in world.ducks]}")

    return played


def start(at, **variables):
    return World(level_of("blocks"), at=at, variables={f"blocks_{name}": n for name, n in variables.items()})


def task(who, do, at, to=None):
    return f'{who} = [{{ do = "{do}", at = "{at}"' + (f', to = "{to}"' if to else "") + " }]\n"


def test_a_launch_reaches_the_chest_on_the_stack(play):
    launch = task("dustin", "fly", "below the stack", "on the stack") + task("darlene", "launch", "below the stack")
    world = play(start("two islands"), launch, task("dustin", "use", "stack chest"))
    assert world.frame.variables["secrets"] == 1


def test_the_low_crane_reaches_the_chest_on_the_tower(play):
    ride = task("dustin", "drive", "low crane", "tower star") + task("darlene", "hitch", "low crane", "tower star")
    world = play(start("crane yard", asked=1), ride, task("darlene", "use", "tower chest"))
    assert world.frame.variables["secrets"] == 1


def test_the_toy_box_on_the_ridge_holds_polo(play):
    assert play(start("on the ridge"), task("dustin", "use", "polo box")).frame.variables["found_polo"] == 1


def test_soap_that_goes_down_the_west_side_of_the_scales_can_be_carried_up_again(play):
    world = play(start("weigh house"), task("dustin", "use", "heavy soap"))
    dustin = world.ducks[0]
    place(dustin, world.tub, 6480, 1900, 0)
    for tick in range(ticks(20)):
        if dustin.x < 7050:
            world.step((Command.of((1, 0), hold=JUMP * (tick % 30 < 8)), AT_REST))
    assert dustin.burdened
    assert dustin.floor == 400


def test_a_duck_that_flies_the_long_run_alone_is_led_to_the_pipe(play):
    world = play(start("long run"), task("both", "go", "run slip"))
    place(world.ducks[0], world.tub, 9780, 2180, 0)
    for _ in range(ticks(2)):
        world.step((AT_REST, AT_REST))
    assert "pipe" in world.story.quest
    play(world, task("dustin", "use", "run pipe"), task("dustin", "go", "long run"))
    assert "blue end" in world.story.quest


def test_bots_lift_the_soap_though_both_are_below_and_its_carrier_has_all_the_ducklings(play):
    world = World(level_of("blocks"), at="weigh house", ducklings=4)
    play(world, 'darlene = [{ do = "muster", count = 4 }, { do = "use", at = "heavy soap" }]')
    place(world.ducks[1], world.tub, 7440, 1876, 70)
    lift = 'dustin = [{ do = "outweigh", at = "east pan", aboard = true }]\n'
    play(world, task("darlene", "ascend", "west pan", "on the roof") + lift)
    assert (world.ducks[1].burdened, world.ducks[1].floor) == (True, 400)
