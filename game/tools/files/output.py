"""The one way in which commands write files. Every output is checked before any is touched.

An output replaces only a file of its own kind, and never an input. Two outputs are never one file. A command that is
refused, or fails before it has anything to write, changes nothing.

    write_files({Output(folder / "1.png", PICTURE, makes_folder=True): data})
"""

import io
import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.atomic_files import draft_of, put_in_place
from game.content.files import ContentError, is_file
from game.tools.files.output_kinds import OutputKind


@dataclass(frozen=True)
class Output:
    path: Path
    kind: OutputKind
    makes_folder: bool = False  # otherwise a missing folder is taken for a typing mistake

    @property
    def target(self) -> Path:
        """The file that is written: a link is followed, and stays a link."""
        return self.path if self.is_device else _real(self.path)

    @property
    def is_device(self) -> bool:
        """Whether it is something like /dev/null or a pipe, which holds nothing that could be lost."""
        return self.path.exists() and not (self.path.is_file() or self.path.is_dir())

    @property
    def has_contents(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0


def check_outputs(outputs: Sequence[Output], inputs: Iterable[Path] = ()) -> None:
    """Raise ContentError unless all can be written, and leave nothing behind. An input may be a whole folder."""
    inputs, taken = list(inputs if outputs else ()), dict[object, Output]()
    with ExitStack() as undo:
        for output in outputs:
            with _blaming(output):
                _make_folder(output, undo)
        for output in outputs:
            with _blaming(output):
                if output.is_device:
                    continue
                _refuse_input(output, inputs)
                _refuse_other_kind(output)
                # Only the disk knows which names it takes for the same, so a trial file stands in for a new one.
                trial = _touched(draft_of(output.target, "trial"), undo)
                other = taken.setdefault(_identity(output.path if output.path.exists() else trial), output)
            if other is not output:
                problem = f"is the same file as {other.path}, which is also written. Give each a file of its own."
                raise ContentError(output.path, "", problem)


@contextmanager
def drafts(outputs: Sequence[Output], inputs: Iterable[Path] = ()) -> Iterator[list[Path]]:
    """Yield a draft for each output. The drafts take their places only if the block ends well."""
    check_outputs(outputs, inputs)
    with ExitStack() as undo:
        paths = []
        for output in outputs:
            with _blaming(output):
                _make_folder(output, undo)
                draft = draft_of(output.target.with_suffix(output.path.suffix))  # an encoder goes by the suffix
                paths.append(output.path if output.is_device else _touched(draft, undo))
        with _blaming(*outputs):
            yield paths
        finished = [(output, draft) for output, draft in zip(outputs, paths, strict=True) if draft != output.path]
        for output, _ in finished:  # again, as the work may have taken long
            with _blaming(output):
                _refuse_other_kind(output)
        news = [line for output, _ in finished for line in _keep_earlier(output, undo)]
        for output, draft in finished:
            with _blaming(output):
                with suppress(OSError):  # there may be no earlier file, and not every disk has modes
                    shutil.copymode(output.target, draft)
                put_in_place(draft, output.target)
        undo.pop_all()
    sys.stderr.writelines(news)


def write_files(files: Mapping[Output, bytes], inputs: Iterable[Path] = ()) -> None:
    with drafts(list(files), inputs) as paths:
        for path, data in zip(paths, files.values(), strict=True):
            path.write_bytes(data)


class Streams:
    """Outputs that grow while the command runs. None is touched until one of them is written to."""

    def __init__(self, outputs: Sequence[Output], inputs: Iterable[Path] = ()) -> None:
        check_outputs(outputs, inputs)
        self._outputs = outputs
        self._files: dict[Output, io.BufferedWriter] = {}

    def file(self, output: Output) -> io.BufferedWriter:
        """Open them all at the first call. If one cannot be opened, the others are left as they were."""
        if not self._files:
            self._files = self._open()
        return self._files[output]

    def close(self) -> None:
        for file in self._files.values():
            with suppress(OSError):  # closing tries again to write what a full disk refused
                file.close()

    def _open(self) -> dict[Output, io.BufferedWriter]:
        files, news = {}, list[str]()
        with ExitStack() as undo:
            for output in self._outputs:
                with _blaming(output):
                    _refuse_other_kind(output)  # again, as a host may have waited long for a guest
                    _make_folder(output, undo)
                    news += _keep_earlier(output, undo)
                    if not output.path.exists():
                        _touched(output.target, undo)
                    files[output] = undo.enter_context(output.path.open("ab"))
            for output, file in files.items():
                with _blaming(output):
                    if output.has_contents:
                        file.truncate(0)
            undo.pop_all()
        sys.stderr.writelines(news)
        return files


@contextmanager
def tidy_when_killed() -> Iterator[None]:
    """Make SIGTERM unwind the program as Ctrl-C does, so that drafts and temporary folders are removed."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _refuse_input(output: Output, inputs: Sequence[Path]) -> None:
    target, exists = output.target, output.path.exists()
    for source in map(_real, inputs):
        if source == target or (exists and (source in target.parents or _is_same_file(source, target))):
            raise ContentError(output.path, "", "is read by this command, and is kept. Name another file to write.")


def _refuse_other_kind(output: Output) -> None:
    path, kind = output.path, output.kind
    if path.is_dir():
        raise ContentError(path, "", "is a folder. Name a file to write.")
    if not kind.recognises:
        if os.path.lexists(path):
            raise ContentError(path, "", "is there already, and is left as it is. Choose another name.")
    elif output.has_contents:
        if not kind.recognises(path):
            raise ContentError(path, "", f"is there already, and is not {kind.name}. It is kept. Choose another name.")
        if not (kind.spare_names or os.access(path, os.W_OK)):
            raise ContentError(path, "", "cannot be written: it is read-only.")


def _keep_earlier(output: Output, undo: ExitStack) -> list[str]:
    """Rename the file that is in the way, if its kind is kept. Returns what to tell the user."""
    with _blaming(output):
        if not (output.kind.spare_names and output.has_contents):
            return []
        spare = output.path.rename(next(n for n in output.kind.spare_names(output.path) if not os.path.lexists(n)))
    undo.callback(_quietly, spare.replace, output.path)
    return [f"{output.path}: the earlier file is kept as {spare.name}\n"]


def _make_folder(output: Output, undo: ExitStack) -> None:
    for folder in reversed(output.target.parents) if output.makes_folder else ():
        if not folder.is_dir():
            folder.mkdir(exist_ok=True)
            undo.callback(_quietly, folder.rmdir)


def _touched(path: Path, undo: ExitStack) -> Path:
    path.touch()
    undo.callback(_quietly, path.unlink)
    return path


def _quietly(action: Callable[..., object], *arguments: Path) -> None:
    with suppress(OSError):
        action(*arguments)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike Path.resolve, it never raises


def _identity(path: Path) -> object:
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else _real(path)  # some network drives number no files


def _is_same_file(source: Path, target: Path) -> bool:
    return is_file(source) and _identity(source) == _identity(target)


@contextmanager
def _blaming(*outputs: Output) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = "a file is where its folder should be" if isinstance(error, FileExistsError) else error.strerror
        raise ContentError(outputs[0].path, "", f"cannot be written: {reason or error}.") from None
