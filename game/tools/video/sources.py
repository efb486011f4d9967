"""Opens every SOURCE as a recording: the file itself, or else a bot run of a level, made on the spot."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from game.bots.pair import BotPair
from game.content.files import ContentError
from game.content.maps.loading import chapters
from game.content.packs.archive import is_pack
from game.content.rules import folded
from game.core.command import AT_REST
from game.recording.chunks import SUFFIX, is_recording
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.files.inputs import files_of
from game.tools.progress import ProgressReporter

OnRead: TypeAlias = Callable[[Iterable[Path]], None]  # is told of input files, and may refuse them


def is_level(source: str) -> bool:
    path = Path(source)
    if folded(source) in chapters() or is_pack(path):
        return True
    return not is_recording(path) and (path.suffix.lower() in (".tmx", ".tmj") or not (path.suffix or path.exists()))


class Sources:
    def __init__(self, stack: ExitStack, progress: ProgressReporter, on_read: OnRead = lambda _: None) -> None:
        self.on_read = on_read
        self.progress = progress
        self._stack = stack

    def open(self, source: str, seed: int = 0, sloppy: bool = False, until: int | None = None) -> Recording:
        """Bots play to the level's end, or up to the tick `until`. If they give up before that tick, they sit still."""
        if not is_level(source):
            self.on_read([Path(source)])
            return self._stack.enter_context(Recording(Path(source)))
        level = open_level(source)
        self.on_read(files_of(level))
        world, bots = World(level, seed), BotPair(level, seed, sloppy=sloppy)
        path = Path(self._stack.enter_context(tempfile.TemporaryDirectory()), level.name + SUFFIX)
        with Recorder(path, "sloppy bots" if sloppy else "bots") as recorder:
            frames = islice(bot_frames(world, bots, recorder), until)
            for _ in self.progress.track(frames, f"Bots play {level.title}", until):
                pass
            while until and world.frame.tick < until and not world.frame.complete:
                recorder.add((AT_REST, AT_REST), (), world.step((AT_REST, AT_REST)))
        if recorder.trouble:
            raise ContentError(recorder.trouble, "", "")
        return self._stack.enter_context(Recording(path))


@contextmanager
def sources(progress: ProgressReporter, on_read: OnRead) -> Iterator[Sources]:
    with ExitStack() as stack:
        yield Sources(stack, progress, on_read)
