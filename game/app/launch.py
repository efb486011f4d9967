"""Starts the window in each of its ways. Each returns the exit status, and a `driver` plays it by script."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.crash import guarded_app
from game.app.loop import Driver
from game.app.screens.level.loading import LoadRequest
from game.content.files import ContentError
from game.core.frame import Frame
from game.core.optional_features import WATCHING, MissingLibraryError

if TYPE_CHECKING:
    from game.app.debug.watcher import Examine, Restart
    from game.recording.reader import Recording
    from game.recording.recorder import Recorder
    from game.sim.world import World


def run_game(driver: Driver | None = None, pack: Path | None = None) -> int:
    with guarded_app(driver) as app:
        app.flow.splash(pack)
        app.run()
    return 0


def run_level(
    world: "World",
    *,
    on_frame: Callable[[Frame], None] | None = None,
    recorder: "Recorder | None" = None,
    watch: "Examine | None" = None,
    restart: "Restart | None" = None,
    debug: bool = False,
    driver: Driver | None = None,
) -> int:
    """Goes straight into a level. With `watch`, that function reads its files again whenever one is saved.

    Play then goes on where it was, or else in the world that `restart` makes.
    """
    from game.app.debug.watcher import Watcher
    from game.app.play.playtest_recorder import PlaytestRecorder
    from game.app.play.single_level_mode import SingleLevelMode

    if watch:  # the designer's window is Tiled, and the pad in their other hand should still work
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with ExitStack() as stack:
        watcher = stack.enter_context(closing(Watcher(world.level, watch, restart))) if watch and _can_watch() else None
        app = stack.enter_context(guarded_app(driver))
        app.context.seats.seat_pads_first()
        app.flow.on_frame, app.flow.pauses_when_away = on_frame, not watch
        app.flow.playtest = PlaytestRecorder(app.context, recorder)
        mode = SingleLevelMode(app.flow, world, watcher, debug=debug)
        app.flow.start_level(mode, least_seconds=0)
        app.run()
    if mode.error:
        raise mode.error
    return 0


def _can_watch() -> bool:
    try:
        WATCHING.require()
    except MissingLibraryError as error:
        print(error, file=sys.stderr)
        return False
    return True


def run_replay(recording: "Recording", start: int = 0, driver: Driver | None = None) -> int:
    """Opens the replay window. `start` is in ticks from the recording's beginning."""
    from game.app.screens.level.replay import Replay
    from game.app.widgets.timeline import above_timeline
    from game.recording.playback import Playhead

    def cue(progress: LoadRequest) -> Playhead:
        playhead = Playhead(recording, start, above_timeline(progress.size))
        playhead.view.prepare()
        return playhead

    def fail(error: ContentError) -> None:
        raise error

    with guarded_app(driver) as app:
        flow = app.flow
        flow.load(
            cue,
            lambda playhead: flow.open(Replay(app.context, playhead, flow.quit, flow.studio.film_from)),
            fail,
            least_seconds=0,
        )
        app.run()
    return 0
