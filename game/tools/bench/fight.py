"""The busiest stretch: the first fight with Dozer, with the ducks on opposite sides of his pool, both spraying."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.pair import BotPair
from game.core.command import Button, Command, Player
from game.core.frame import Frame
from game.kinds.dog.dozer import DOZER
from game.sim.world import World
from game.tools.bot_run import bot_frames

_ORBIT = 560, 450  # px across and down from the middle of the pool
_LEAD = 0.4  # radians ahead of itself that a duck steers for


def up_to_the_fight(world: World, bots: BotPair) -> Iterator[Frame]:
    for frame in bot_frames(world, bots):
        yield frame
        if frame.chased:
            return
    raise RuntimeError("the bots never reached Dozer")


def circling(world: World, bots: BotPair) -> tuple[Command, Command]:
    """Return the bots' Commands, but with left sticks that take them round the pool, half a lap apart."""
    frame = world.frame
    pool = next(placed for placed in world.level.objects.values() if placed.kind == DOZER.name)
    dustin, darlene = frame.ducks
    turn = math.atan2((dustin.y - darlene.y) / _ORBIT[1], (dustin.x - darlene.x) / _ORBIT[0]) + _LEAD

    def steered(pad: Command, player: Player, side: int) -> Command:
        duck = frame.duck(player)
        way = pool.x + side * _ORBIT[0] * math.cos(turn) - duck.x, pool.y + side * _ORBIT[1] * math.sin(turn) - duck.y
        stick = Command.of(way)
        return replace(pad, move_x=stick.move_x, move_y=stick.move_y, buttons=pad.buttons | int(Button.SPRAY))

    first, second = bots.commands(frame)
    return steered(first, Player.DUSTIN, 1), steered(second, Player.DARLENE, -1)
