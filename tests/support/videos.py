"""Small recordings, and the videos made from them, opened again."""

import numpy as np

from game.cli import main
from game.core.command import AT_REST
from game.recording.recorder import Recorder


def record(path, world, ticks, pads=lambda frame: (AT_REST, AT_REST), notes=(), players="people"):
    """`notes` has a tick, a player, a kind and a text for each."""
    with Recorder(path, players) as recorder:
        recorder.begin(world)
        while world.frame.tick < ticks and not world.frame.complete:
            commands = pads(world.frame)
            recorder.add(commands, (), world.step(commands))
            for tick, player, kind, text in notes:
                if tick == world.frame.tick:
                    recorder.note(player, kind, text=text)
    return path


def run(*arguments):
    return main([str(argument) for argument in arguments])


def pictures_in(path):
    import av

    with av.open(str(path)) as video:
        return [frame.to_ndarray(format="rgb24").astype(int) for frame in video.decode(video=0)]


def sound_in(path):
    """The left channel, at 48 kHz, from time 0."""
    import av

    with av.open(str(path)) as video:
        return np.concatenate([frame.to_ndarray()[0] for frame in video.decode(audio=0)])
