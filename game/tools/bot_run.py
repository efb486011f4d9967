"""Bots play a level, with no window."""

from collections.abc import Iterator

from game.bots.pair import BotPair
from game.core.command import ticks
from game.core.frame import Frame
from game.recording.recorder import Recorder
from game.sim.world import World

_LINGER = ticks(3)  # after the route's end


def bot_frames(world: World, bots: BotPair, recorder: Recorder | None = None, patience: float = 300) -> Iterator[Frame]:
    """Yield every Frame until the level is complete, or the bots have spent `patience` seconds on one leg of the
    route.
    """
    headway, began = bots.headway, world.frame.tick
    if recorder:
        recorder.begin(world)
    while not world.frame.complete and world.frame.tick - began < (_LINGER if bots.is_done else ticks(patience)):
        pads = bots.commands(world.frame)
        frame = world.step(pads)
        if recorder:
            recorder.add(pads, (), frame)
        yield frame
        if bots.headway > headway:
            headway, began = bots.headway, world.frame.tick
