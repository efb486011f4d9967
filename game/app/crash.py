"""Reports a crash, and leaves the save as it was."""

import itertools
import platform
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pygame

from game.app.loop import App, Driver
from game.app.window import TITLE
from game.content.atomic_files import store_new
from game.content.files import ContentError
from game.core.paths import user_folder
from game.core.release import VERSION

_SORRY = "The game has crashed. Your saved game is kept, up to the last flag."


class CrashError(ContentError):
    def __init__(self, message: str) -> None:
        super().__init__(message, "", "")


@contextmanager
def guarded_app(driver: Driver | None = None) -> Iterator[App]:
    """Yields a running app. Any fault inside it comes out as a CrashError, which says where the report is."""
    with closing(App(driver)) as app:
        try:
            yield app
        except ContentError:
            raise
        except Exception as fault:
            app.flow.abandon()  # a world that stopped in the middle of a tick must not replace the save
            message = f"{_SORRY}\n{_report(app, fault)}"
            if pygame.display.get_driver() != "dummy":  # a player has no terminal to read
                app.context.window.hide()
                with suppress(pygame.error):
                    pygame.display.message_box(TITLE, message, message_type="error")
            raise CrashError(message) from fault


def _report(app: App, fault: Exception) -> str:
    from game.recording.chunk_contents import this_build
    from game.recording.chunks import SUFFIX

    stamp, playtest = time.strftime("%Y%m%d-%H%M%S"), app.flow.playtest
    folders = (user_folder() / "crashes" / (f"{stamp}-{count}" if count else stamp) for count in itertools.count())
    facts = {
        "version": f"{VERSION} (rules {this_build().version})",
        "platform": f"{platform.platform()}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}",
        "screens": ", ".join(state.name for state in app.context.states),
        "devices": ", ".join(device.name for device in app.context.devices),
        "settings": app.context.settings,
    }
    text = "".join([*(f"{name}: {fact}\n" for name, fact in facts.items()), "\n", *traceback.format_exception(fault)])
    try:
        folder: Path = next(folder for folder in folders if not folder.exists())
        store_new(folder / "report.txt", text.encode(errors="backslashreplace"))
    except OSError as error:
        print(text, file=sys.stderr)
        return f"The report cannot be written in {user_folder()}: {error.strerror}."
    if playtest:
        with suppress(Exception):  # the recorder may be what failed
            store_new(folder / f"last-moments{SUFFIX}", playtest.recorder.clip())
            return f"A report, with a recording of the last moments, is in {folder}"
    return f"A report is in {folder}"
