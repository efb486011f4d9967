"""Plays one level from the command line. It never touches the saves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.debug.screen import DebugScreen
from game.app.debug.watcher import Watcher
from game.app.navigation.navigator import Navigator
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.screens.level.loading import LoadRequest
from game.app.screens.level.results import Results
from game.app.screens.screen import Act, Screen
from game.content.files import ContentError
from game.core.frame import Belongings
from game.core.i18n import phrase
from game.kinds.games.contest import contest_in
from game.sim.registry import open_level
from game.sim.save.delta import Baseline
from game.sim.story.state import for_the_next_level
from game.sim.world import World


class SingleLevelMode:
    leave_label = phrase("Quit")
    leave_warning = phrase("A level played by itself is not saved.")

    def __init__(self, flow: Navigator, world: World, watcher: Watcher | None = None, *, debug: bool = False) -> None:
        self.error: ContentError | None = None  # why it ended early
        self._flow = flow
        self._make_world: Callable[[], World] = lambda: world
        self._watcher = watcher
        self._debug = debug

    def prepare(self, progress: LoadRequest) -> Session:
        world = self._make_world()
        self._origin = world.origin
        if self._watcher:
            self._watcher.follow(Baseline(world.level))
        return Session(world, progress)

    def fail(self, error: ContentError) -> None:
        self.error = error
        self.home()

    def begin(self, session: Session, playtest: PlaytestRecorder, pause: Act) -> Screen:
        finish = partial(self._finish, session)
        return DebugScreen(self._flow.context, session, playtest, pause, finish, self._watcher, debug=self._debug)

    def end(self) -> None:
        """Saves nothing."""

    def home(self) -> None:
        self._flow.quit()

    def _finish(self, session: Session) -> None:
        level, frame, origin = session.level, session.frame, self._origin
        if contest_in(level) and not level.next:  # which has shown its own result, and offered a rematch
            self.home()
            return

        def again() -> World:
            start = origin.seed, origin.at, origin.variables, None, origin.ducklings, origin.album
            return World(level, *start, belongings=frame.belongings)

        def following(name: str) -> World:
            place = str(level.path.parent / name) if Path(name).suffix else name
            variables = for_the_next_level(frame.variables)
            return World(open_level(place), variables=variables, album=frame.tally.album, belongings=frame.belongings)

        choices: dict[str, Act] = {phrase("Play again"): partial(self._go, again), phrase("Quit"): self.home}
        if level.next:
            choices = {phrase("Next chapter"): partial(self._go, partial(following, level.next))} | choices
        self._flow.open(
            Results(self._flow.context, level, frame, choices, origin.album, origin.belongings or Belongings())
        )

    def _go(self, make_world: Callable[[], World]) -> None:
        self._make_world = make_world
        self._flow.start_level(self)
