"""Random input, and what must hold whatever the input is."""

import math
from random import Random

import shapely

from game.content.level import SKY
from game.core.command import AT_REST, Button, Command, RestartCheckpoint, ticks
from game.core.moves import FISHING, LOW, UPRIGHT, MoveState

_ESCAPES = dict.fromkeys(FISHING, Button.QUACK) | {MoveState.TALKING: Button.INTERACT, MoveState.RIDING: Button.JUMP}


def mash(seed):
    """Pads held at random for a few ticks at a time, as a toddler would."""
    dice, pads = Random(seed), [AT_REST, AT_REST]
    while True:
        for seat in (0, 1):
            if dice.random() < 0.1:
                angle, tilt = dice.uniform(0, math.tau), dice.choice([0, 0.4, 1, 1, 1])
                move = pads[seat].move if dice.random() < 0.6 else (math.cos(angle) * tilt, math.sin(angle) * tilt)
                hold = sum(button for button in Button if dice.random() < 0.3)
                pads[seat] = Command.of(move, dice.choice([(0, 0), (math.sin(angle), math.cos(angle))]), hold)
        yield tuple(pads), [RestartCheckpoint()] * (dice.random() < 0.001)


def assert_in_open_space(frame, level):
    radius = level.tables.tuning.duck.radius
    shut = [level.objects[t.id].outline for t in frame.things.values() if t.kind == "door" and t.state == "closed"]
    passing = [slab for number, slab in level.passing_slabs.items() if number in frame.things]
    for duck in frame.ducks:
        assert radius - 1 <= duck.x <= level.width - radius + 1
        assert radius - 1 <= duck.y <= level.height - radius + 1
        assert min(0, duck.floor) <= duck.z < 1060  # a launch from the top of the soap shelf
        solid = [s.outline for s in (*level.slabs, *passing) if s.bottom < duck.z < s.top - 0.01 or s.top == SKY]
        assert not shapely.dwithin(solid + shut, shapely.Point(duck.x, duck.y), radius - 1.5).any(), duck


def assert_both_come_to_rest(world):
    """Hands off, apart from backing out of fishing, answering questions and jumping off rides."""
    for tick in range(ticks(60)):
        states = [duck.state for duck in world.frame.ducks]
        if all(state in UPRIGHT or state in LOW for state in states):
            return
        if world.frame.ducks[0].riding and len({duck.riding for duck in world.frame.ducks}) == 1:
            return  # a crew gets off only where the level has a place for it
        escapes = [_ESCAPES.get(state, 0) for state in states]
        world.step(tuple(Command.of(hold=escape * (tick % 2)) for escape in escapes))
    raise AssertionError(f"stuck: {world.frame.ducks}")


def play_at_random(world, seed, seconds):
    for _, (commands, orders) in zip(range(ticks(seconds)), mash(seed), strict=False):
        frame = world.step(commands, orders)
        if frame.tick % 3 == 0:
            assert_in_open_space(frame, world.level)
    assert_both_come_to_rest(world)
