"""One run of the program, from its splash until the random input quits it."""

import random
import time
from collections.abc import Callable, Iterator

import msgspec
import pygame

from game.app.loop import App
from game.app.navigation.states import AppState
from game.app.play.campaign_mode import CampaignMode
from game.app.saves.save_game import Chapter, SaveGame
from game.app.saves.slots import Slot
from game.app.screens.screen import Act
from game.app.settings import Settings
from game.bots.pair import BotPair
from game.content.journey import Crossing
from game.content.maps.loading import chapters
from game.core.command import AT_REST, TICK, Player
from game.core.frame import Frame
from game.input.bindings import Control
from game.sim.registry import open_level
from game.tools import virtual_pad as keys
from game.tools.soak.outcome import SoakOutcome
from game.tools.soak.random_pad import RandomPad
from game.tools.soak.side_trips import SideTrips

_DRAWN = 0.2  # share of the frames; drawing them all would take most of the time
_MISHAP = 1 / 150  # chance on each frame of random input
_REALLY_QUIT = 0.05  # share of the times that Quit is chosen; a leak shows only in a long run
_SIZES = (640, 360), (640, 360), (641, 481), (700, 900), (960, 540), (1280, 400)
# Of a turn: random input in the front end, on the Shelf and on each of two side trips, bots, and random input from
# where they got to.
_SHARES = 0.12, 0.08, 0.1, 0.35, 0.25


class QuitError(Exception):
    pass


class SoakRun:
    def __init__(self, app: App, rng: random.Random, outcome: SoakOutcome) -> None:
        self._app, self._context, self._rng, self._outcome = app, app.context, rng, outcome
        self._pads = [RandomPad(rng), RandomPad(rng)]
        self._frame: Frame | None = None
        self._chapter = ""
        self._trips = SideTrips(app, self._step)
        app.flow.on_frame = self._see
        app.flow.may_go_online = False  # random input must not open a port
        self._context.window.resize(_SIZES[0])
        app.flow.splash()

    def close(self) -> None:
        for hands in self._pads:
            hands.pad.unplug()

    def turn(self, chapter: str, frames: int) -> Iterator[None]:
        menus, shelf, trip, bots, play = (round(share * frames) for share in _SHARES)
        self._chapter = "from the menus"
        if behind := chapters().index(chapter):  # bots and random input seldom get as far as the map between chapters
            flow, found = self._app.flow, tuple(self._rng.randrange(12) for _ in range(behind))
            flow.show_map(Crossing(found), flow.title)
        yield from self._mash(menus)
        yield from self._tidy_up()
        self._chapter = "the Shelf"
        self._app.flow.front_end.shelf(self.slot_with_every_chapter())
        yield from self._mash(shelf)
        yield from self._tidy_up()
        yield from self._side_trip(self._trips.from_the_title(self.slot_with_every_chapter()), trip)
        yield from self._tidy_up()
        self._chapter = chapter
        mode = CampaignMode(
            self._app.flow, self._app.flow.front_end, self.slot_with_every_chapter(), chapter, afresh=False
        )
        self._app.flow.start_level(mode, least_seconds=0)
        yield from self._let_bots_play(chapter, bots)
        self._pause()
        yield from self._side_trip(self._trips.from_the_pause_menu(), trip)
        self._chapter = chapter
        self._stop_typing_and_exporting()
        self._context.states.leave(AppState.PAUSED)
        yield from self._mash(play)
        yield from self._tidy_up()
        self._outcome.happenings["turn"] += 1

    def slot_with_every_chapter(self) -> Slot:
        """Return a save slot with every chapter open. It is one of the game's own, since play leads back to the screens
        that list them, and random input may have erased it.
        """
        slot = self._app.flow.front_end.slots[-1]
        journey = slot.saved_game or SaveGame()
        slot.save(msgspec.structs.replace(journey, chapters=dict.fromkeys(chapters(), Chapter()) | journey.chapters))
        return slot

    def _see(self, frame: Frame) -> None:
        if frame.cutscene and not (self._frame and self._frame.cutscene):
            self._outcome.happenings["scene"] += 1
        self._frame = frame
        self._outcome.ticks[self._chapter] += 1
        if frame.complete:
            self._outcome.happenings["chapter finished"] += 1

    def _step(self, dt: float = TICK) -> None:
        app = self._app
        if AppState.LOADING in self._context.states:
            app.draw()  # only once, as drawing takes time from the loader
        while AppState.LOADING in self._context.states and app.flow.running:
            time.sleep(0.02)  # for the loader, however long it takes: the random numbers must not depend on it
            app.update(0.1)
        (app.frame if self._rng.random() < _DRAWN else app.update)(dt)
        if not app.flow.running:
            if self._rng.random() < _REALLY_QUIT:
                raise QuitError
            app.flow.running = True
        self._outcome.screens[app.screens.top.state.name] += 1

    def _side_trip(self, trips: dict[str, Act], frames: int) -> Iterator[None]:
        """Take the trip whose turn it is, and play there at random."""
        self._chapter = name = list(trips)[self._outcome.happenings["turn"] % len(trips)]
        self._outcome.happenings[name] += 1
        trips[name]()
        yield from self._mash(frames, lingers=True)

    def _mash(self, frames: int, *, lingers: bool = False) -> Iterator[None]:
        mishaps: list[Callable[[], None]] = [self._unplug, self._focus, self._resize, self._stall, self._pause]
        for _ in range(frames):
            for hands in self._pads:
                hands.mash(lingers=lingers)
            if self._rng.random() < _MISHAP:
                mishap = self._rng.choice(mishaps)
                self._outcome.happenings[mishap.__name__.strip("_")] += 1
                mishap()
            self._step()
            yield
        self._look_for_stuck_input()

    def _let_bots_play(self, chapter: str, frames: int) -> Iterator[None]:
        """Let bots take the pair further on each turn, since random input gets nowhere."""
        bots = BotPair(open_level(chapter), self._rng.randrange(1000))
        for _ in range(frames):
            self._step()
            if not (self._frame and self._context.states.is_live):
                return
            by_pad = {hands.pad.id: hands for hands in self._pads}
            for player, command in zip(Player, bots.commands(self._frame), strict=True):
                if hands := by_pad.get(getattr(self._context.seats[player], "id", -1)):  # else the partner bot has it
                    hands.act_out(command)
            yield

    def _unplug(self) -> None:
        self._pads.pop(self._rng.randrange(2)).pad.unplug()
        self._wait()
        self._pads.append(RandomPad(self._rng))

    def _focus(self) -> None:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self._wait()
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))

    def _resize(self) -> None:
        self._context.window.resize(self._rng.choice(_SIZES))

    def _stall(self) -> None:
        self._step(self._rng.choice((0.0, 0.3, 3600.0)))

    def _pause(self) -> None:
        self._tap(keys.START)

    def _wait(self) -> None:
        for _ in range(self._rng.randrange(30)):
            for hands in self._pads:
                hands.mash()
            self._step()

    def _tap(self, button: int) -> None:
        for down in (False, True, False):
            self._pads[0].hold(button, down)
            self._step()

    def _look_for_stuck_input(self) -> None:
        for hands in self._pads:
            hands.act_out(AT_REST)
        for _ in range(3):
            self._step()
        self._outcome.happenings["let go"] += 1
        for device in self._context.devices:
            for control in Control:
                device.unlatch(control)  # what the options toggle is meant to stay on
            held = [control.name for control in Control if device.holds(control)]
            device.command()  # a last tap may still be on its way
            if held or device.command() != AT_REST:
                where = self._app.screens.top.state.name
                self._outcome.faults.append(f"{device.name} is stuck at {where}, with nothing pressed: {held}.")

    def _stop_typing_and_exporting(self) -> None:
        """Neither ends with the screens under it, from which no player could leave."""
        for state in (AppState.TYPING, AppState.EXPORTING):
            if screen := self._app.screens.screen_of(state):
                screen.close()

    def _tidy_up(self) -> Iterator[None]:
        """Go back to the title and the default options, with both pads seated."""
        context, flow = self._context, self._app.flow
        context.change(**msgspec.structs.asdict(Settings()))
        self._stop_typing_and_exporting()
        flow.leave(flow.title)
        self._step()
        while AppState.NOTICE in context.states:
            self._outcome.happenings["notice"] += 1
            self._tap(keys.A)
        context.seats.seat_pads_first()
        yield
