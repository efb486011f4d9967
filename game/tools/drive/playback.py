"""Plays steps on the app, tick by tick, and draws only the frames that a picture depends on."""

import time
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

import pygame

from game.app.loop import LONGEST_FRAME, App
from game.app.navigation.screen_stack import FADE
from game.app.navigation.states import AppState
from game.app.play.session import Session
from game.app.screens.level.play import Play
from game.app.screens.level.replay import Replay
from game.bots.pair import BotPair
from game.content.files import ContentError
from game.core.command import AT_REST, TICK, Command, Vec, ticks
from game.recording.playback import Playhead
from game.tools.drive.devices import VirtualDevices
from game.tools.drive.shots import ContactSheet, ShotFolder
from game.tools.drive.steering import StickTarget
from game.tools.drive.steps import HoldStep, LookStep, PlugStep, Step, StepError

# A screen fades in over the last frame that was drawn, and all else moves by ticks. So only the lead-up to a picture
# is drawn: each change of screen in it, and a few frames for such a change to fade from.
LEAD_UP = ticks(max(FADE.values())) + 3
DRAW_EVERY = 8  # ticks


class Playback:
    def __init__(self, app: App, shots: ShotFolder | None) -> None:
        self.ticks = 0
        self.said: list[str] = []  # `said` and `pictures` grow until their reader clears them
        self.pictures: list[Path] = []
        self._app, self._shots = app, shots
        self._devices = VirtualDevices(app)
        self._line: object = None
        self._drawn_at: int | None = None
        self._bots: _Bots | None = None
        for event in pygame.event.get((pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED)):
            app.read(event)

    @property
    def in_view(self) -> Session | Playhead | None:
        """The level that is being played or replayed, even under a menu."""
        match self._app.screens.screen_of(AppState.PLAYING) or self._app.screens.screen_of(AppState.REPLAYING):
            case Play() as play:
                return play.session
            case Replay() as replay:
                return replay.playhead
        return None

    def start(self) -> None:
        """Bring up the first screen."""
        self._finish_loading(draws=False)
        self._listen()

    def play(self, steps: Sequence[Step]) -> None:
        """Play a turn, which ends with a picture unless the game closes first."""
        steps = [*steps, LookStep()]
        leads = _ticks_to_a_picture(steps)
        targets = self._targets(steps, 0)
        for place, step in enumerate(steps):
            match step:
                case LookStep():
                    self._look()
                    targets = self._targets(steps, place + 1)
                case PlugStep(number, is_in):
                    (self._devices.plug if is_in else self._devices.unplug)(number)
                    self._app.read_events()
                    if self._shots and leads[place] <= LEAD_UP:
                        self._draw()
                case HoldStep():
                    self._hold(step, targets, leads[place])
            if not self._app.flow.running:
                return

    def _targets(self, steps: Sequence[Step], start: int) -> dict[Vec, StickTarget]:
        """Find what the last picture showed at each pixel that is named before the next."""
        coming = takewhile(lambda step: not isinstance(step, LookStep), (steps[i] for i in range(start, len(steps))))
        pads = [pad for step in coming if isinstance(step, HoldStep) for pad in step.pads.values()]
        pixels = [pixel for pad in pads for pixel in (pad.to, pad.aim) if pixel]
        if not (pixels and (view := self.in_view)):
            return {}
        if self._drawn_at != self.ticks:  # the camera is aimed by drawing
            self._draw()
        places = {pixel: view.view.renderer.to_map(pixel)[1] for pixel in pixels}
        return {pixel: StickTarget(x, y - view.frame.water) for pixel, (x, y) in places.items()}

    def _hold(self, step: HoldStep, targets: dict[Vec, StickTarget], lead: int) -> None:
        """Play a Hold step. `lead` is how many ticks lie between the end of the step and the next picture."""
        surface = self._app.context.window.surface
        strip = ContactSheet(step.ticks, surface.size, step.around) if step.is_strip and self._shots else None
        tick, length = 0, step.ticks
        while tick < length:
            view = self.in_view
            if not step.by_bots:
                self._devices.hold(step, view.frame if view else None, targets)
            elif isinstance(view, Session) and self._app.context.states.is_live:
                self._devices.act_out(self._bots_for(view).commands())
            else:
                self._devices.hold(step, None, {})
                length = min(length, tick + 1 + LEAD_UP)
            tick += 1
            in_strip = [later - tick for later in strip.ticks if later >= tick] if strip else []
            self._tick(min([length - tick + lead, *in_strip]))
            if not self._app.flow.running:
                return
            if strip and (tick in strip.ticks or tick == length):
                self._draw()
                strip.add(self._app.context.window.surface, tick)
        if strip and self._shots:
            self.pictures.append(self._shots.save(strip.sheet()))

    def _tick(self, until_picture: int) -> None:
        """Run one tick. The frame of the picture itself is drawn by whoever takes it."""
        app, is_lead_up = self._app, self._shots is not None and until_picture <= LEAD_UP
        if app.flow.online:
            time.sleep(TICK)  # the other computer keeps real time
        screen = app.screens.top
        app.update(TICK)
        self._finish_loading(draws=is_lead_up)
        self.ticks += 1
        self._listen()
        is_due = until_picture % DRAW_EVERY == 0 or app.screens.top is not screen
        if is_lead_up and is_due and until_picture and app.flow.running:
            self._draw()

    def _finish_loading(self, *, draws: bool) -> None:
        """Run the app until a level has loaded. This takes none of the script's time, which cannot know how long it
        lasts.
        """
        app = self._app
        while AppState.LOADING in app.context.states and app.flow.running:
            if draws:
                self._draw()
            app.update(LONGEST_FRAME)

    def _listen(self) -> None:
        talk = view.frame.speech if (view := self.in_view) else None
        line = talk and (talk.since, talk.speaker, talk.text)
        if talk and talk.text and not talk.page and line != self._line:
            self.said.append(f"{talk.speaker}: {talk.text}")
        self._line = line

    def _look(self) -> None:
        if self._shots:
            self._draw()
            self.pictures.append(self._shots.save(self._app.context.window.surface))

    def _draw(self) -> None:
        self._app.draw()
        self._drawn_at = self.ticks

    def _bots_for(self, session: Session) -> "_Bots":
        if not (self._bots and self._bots.have_kept_up_with(session)):
            try:
                self._bots = _Bots(session)
            except ContentError as error:
                raise StepError(f"the turn stopped where the bots were to take over: {error}") from None
        return self._bots


class _Bots:
    """A pair that is asked once for each Frame, however the options have slowed the game."""

    def __init__(self, session: Session) -> None:
        self._session, self._world = session, session.world
        self._pair = BotPair(session.level)
        self._tick = session.frame.tick - 1
        self._commands = AT_REST, AT_REST

    def have_kept_up_with(self, session: Session) -> bool:
        """Say whether these bots have played every tick. If others have played since, their tasks may no longer make
        sense.
        """
        return session.world is self._world and session.frame.tick - self._tick <= 1

    def commands(self) -> tuple[Command, Command]:
        if (frame := self._session.frame).tick != self._tick:
            self._tick, self._commands = frame.tick, self._pair.commands(frame)
        return self._commands


def _ticks_to_a_picture(steps: Sequence[Step]) -> list[int]:
    """For each step, count the ticks from its end to the next picture or strip."""
    leads, lead = [], 0
    for step in reversed(steps):
        leads.append(lead)
        if isinstance(step, LookStep):
            lead = 0
        elif isinstance(step, HoldStep):
            lead = 0 if step.is_strip else lead + step.ticks
    return leads[::-1]
