"""The log: one line of JSON for each event, and each duck's pose on every tick."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from game.content.files import ContentError
from game.core.events import StateChanged
from game.core.frame import Frame
from game.recording.chunk_contents import Players
from game.recording.recorder import Recorder
from game.tools.files.output import Output, Streams
from game.tools.files.output_kinds import LOG, RECORDING


def entries(frame: Frame) -> Iterator[dict[str, Any]]:
    """Yield a Frame's log entries. Ticks count from 0, as in an input script, and the Frame before the first has
    none.
    """
    if (tick := frame.tick - 1) < 0:
        return
    for event in frame.events:
        named = {"state": event.state.name} if isinstance(event, StateChanged) else {}
        fields = {key: round(v, 2) if isinstance(v, float) else v for key, v in msgspec.to_builtins(event).items()}
        yield {"tick": tick} | fields | named
    for duck in frame.ducks:
        place = {"x": round(duck.x, 2), "y": round(duck.y, 2), "z": round(duck.z, 2)}
        yield {"tick": tick, "event": "pose", "player": duck.player} | place


class Log:
    def __init__(self, stream: Callable[[], BinaryIO] | None) -> None:
        """`stream` is not called until there is a Frame to write. With none, nothing is kept."""
        self._stream, self._encoder = stream, msgspec.json.Encoder()

    def write(self, frame: Frame) -> None:
        if not self._stream:
            return
        stream = self._stream()
        try:
            stream.write(self._encoder.encode_lines(entries(frame)))
            stream.flush()  # so that it can be followed during play
        except BrokenPipeError:
            raise
        except OSError as error:
            raise ContentError(stream.name, "", f"cannot be written: {error.strerror}.") from None


@contextmanager
def log_and_recorder(
    log: Path | None, record: Path | None, players: Players = "people", inputs: Iterable[Path] = ()
) -> Iterator[tuple[Log, Recorder | None]]:
    """Check `--log` and `--record` now. Neither file is touched until play begins."""
    logged = Output(log, LOG) if log else None
    recorded = Output(record, RECORDING, makes_folder=True) if record else None
    with closing(Streams([output for output in (logged, recorded) if output], inputs)) as streams:
        recorder = Recorder(record, players, partial(streams.file, recorded)) if recorded else None
        with recorder or nullcontext():
            yield Log(partial(streams.file, logged) if logged else None), recorder


@contextmanager
def log_to(path: Path | None, inputs: Iterable[Path] = ()) -> Iterator[Log]:
    """Open a log in that file. With no path, the log keeps nothing."""
    with log_and_recorder(path, None, inputs=inputs) as (log, _):
        yield log
