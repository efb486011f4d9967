"""What recording and exporting cost in time and memory."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

import av
import numpy as np

from game.app.film.renderer import FilmRenderer
from game.bots.pair import BotPair
from game.core.command import TICKS_PER_SECOND, Command, Order, ticks
from game.core.frame import Frame
from game.recording.film import Clip, Film, Style
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bench.processes import environment
from game.tools.bot_run import bot_frames
from game.tools.offscreen import offscreen
from game.tools.progress import ProgressReporter
from game.tools.video.encoders import MP4, Movie
from game.tools.video.export import export, pixels_of

_SIZE = 1920, 1080
_RECORDED, _EXPORTED = ticks(120), range(ticks(40), ticks(44))


class _TimedRecorder(Recorder):
    spent = 0.0

    def add(self, commands: tuple[Command, Command], orders: Sequence[Order], frame: Frame) -> None:
        began = time.perf_counter()
        super().add(commands, orders, frame)
        self.spent += time.perf_counter() - began


def measure_filming() -> dict[str, float]:
    level = open_level("cove")
    with tempfile.TemporaryDirectory() as name:
        path, video = Path(name, "run.duckrec"), Path(name, "run.mp4")
        with _TimedRecorder(path, "bots") as recorder:
            count = sum(1 for _ in islice(bot_frames(World(level), BotPair(level), recorder), _RECORDED))
        figures = {
            "record_ms_per_tick": recorder.spent / count * 1000,
            "record_mb_per_minute": path.stat().st_size / 1e6 * ticks(60) / count,
        }
        began = time.perf_counter()
        with Recording(path) as recording:
            recording.run_up(count - 1)
            figures["open_and_seek_s"] = time.perf_counter() - began
            film = Film((Clip(recording, 0, count, Style()),))
            alone, began = _encoder_alone(film, video), time.perf_counter()
            export(film, _EXPORTED, _SIZE, TICKS_PER_SECOND, video, ProgressReporter(quiet=True))
            spent = time.perf_counter() - began
        figures |= {"export_frames_per_s": len(_EXPORTED) / spent, "export_over_encoder_ratio": spent / alone}
        if sys.platform != "win32":
            figures |= {f"export_{end}s_peak_mb": _peak_of_export(path, video, end) for end in (30, 120)}
    return figures


def _encoder_alone(film: Film, video: Path) -> float:
    """Return the seconds that it takes to encode the same pictures, already drawn and converted, with no sound."""
    with closing(Movie(MP4, video, _SIZE, TICKS_PER_SECOND)) as movie, tempfile.TemporaryFile() as spool:
        with offscreen(_SIZE) as surface:
            renderer = FilmRenderer(film, surface)
            for tick in _EXPORTED:
                np.save(spool, movie.converted(pixels_of(renderer.show(tick))).to_ndarray())
        spool.seek(0)
        began = time.perf_counter()
        for _ in _EXPORTED:
            movie.add_converted(av.VideoFrame.from_numpy_buffer(np.load(spool), "yuv420p"))
        movie.finish()
        return time.perf_counter() - began


def _peak_of_export(recording: Path, video: Path, end: int) -> float:
    """Return the peak megabytes of an export in a process of its own, at a size at which a leak would stand out."""
    program = "import resource, game.cli; game.cli.main(); print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    options = f"--size 320x180 --fps 10 --quiet --end {end}".split()
    # The shell forks a process whose peak starts afresh, where a child of this one would inherit ours.
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", program, "video", str(recording), "-o", str(video)]
    peak = int(subprocess.check_output(command + options, env=environment()))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
