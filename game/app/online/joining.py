"""Joins a game: finds the host, and then follows it from screen to screen."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.online.duck_select import OnlineDuckSelect
from game.app.online.guest_mode import GuestMode, RemoteSession
from game.app.online.join import Join
from game.app.online.online_game import OnlineGame, RemoteDevice
from game.app.online.waiting import CutOff, Lobby
from game.app.play.session import Session
from game.app.screens.screen import Act
from game.core.command import Command, Player
from game.core.i18n import phrase, tr
from game.net.errors import OnlineError, Trouble
from game.net.guest import Guest
from game.net.sync.replica import Replica
from game.net.transport.discovery import GameFinder
from game.net.transport.invite import Invite


class Joining(OnlineGame):
    def __init__(self, flow: Navigator, leave: Act, refused: Callable[[Trouble], None] | None = None) -> None:
        """With no `refused`, the reason is shown and the player may try again."""
        super().__init__(flow)
        self.guest: Guest | None = None
        self._leave, self._refused = leave, refused
        self._join: Join | None = Join(flow.context, flow.backdrop, self.dial, leave)
        self._finder: GameFinder | None = None
        self._duck_select: OnlineDuckSelect | None = None
        self._replica: Replica | None = None  # of the level that is loading or being played
        self._playing: tuple[RemoteSession, Act] | None = None
        flow.open(self._join)
        pygame.key.start_text_input()

    @property
    def duck(self) -> Player:
        assert self._replica
        return self._replica.start.duck

    def look_for_games(self) -> None:
        with suppress(OnlineError):  # a code may still work
            self._finder = GameFinder()

    def dial(self, invite: Invite) -> None:
        assert self._join
        if self.guest:
            self.guest.close()
        try:
            self.guest = Guest(invite)
        except OnlineError as error:
            self._join.say(str(error), is_bad=True)

    def update(self) -> None:
        if self._join and self._finder:
            self._join.list_games(self._finder.games(time.monotonic()))
        if not (guest := self.guest):
            return
        guest.say(is_paused=self._has_paused)
        guest.poll()
        if self._join and not guest.is_in:
            self._knock(guest, self._join)
        elif guest.trouble:
            self._part(guest.trouble)
        else:
            self._stop_looking()
            self._follow(guest)

    def begin(self, session: Session, leave: Act) -> None:
        assert self.guest and self._replica and isinstance(session, RemoteSession)
        self._playing = session, leave
        self.guest.say(level_number=self._replica.start.number)
        self._seat(RemoteDevice(self.guest.host_name, Command))

    def end_level(self) -> None:
        if self._playing:
            self._playing[0].catch_up()
        self._playing = None

    def close(self, *, at_the_end: bool) -> None:
        self._stop_looking()
        if self.guest:
            self.guest.close()

    def _stop_looking(self) -> None:
        if self._join:
            pygame.key.stop_text_input()
        if self._finder:
            self._finder.close()
        self._join = self._finder = None

    def _knock(self, guest: Guest, join: Join) -> None:
        if trouble := guest.trouble:
            guest.close()
            self.guest = None
            join.say(trouble.text, is_bad=True)
            if self._refused:
                self._refused(trouble)
        elif guest.has_knocked and not guest.invite.secret:
            waiting = tr("Waiting for the host to let you in…")
            join.say(f"{waiting}\n{tr('They see you as {name}.', name=guest.name)}")
        else:
            join.say(tr("Calling {address}…", address=guest.invite.address))

    def _part(self, trouble: Trouble) -> None:
        flow = self._flow
        if trouble is Trouble.THE_END:
            flow.leave(flow.credits)
        else:
            flow.leave(flow.title)
            self._context.notices.append((phrase("The game has ended"), trouble.text))

    def _follow(self, guest: Guest) -> None:
        flow, states = self._flow, self._states
        if guest.replica and guest.replica is not self._replica:
            if AppState.LOADING not in states:
                self._replica = guest.replica
                guest.say(skips_map=False)
                flow.start_level(GuestMode(flow, guest, guest.replica, self._leave), least_seconds=0)
        elif crossing := guest.status.crossing:
            if states.allows(AppState.MAP) and AppState.LOADING not in states:
                flow.leave(partial(flow.show_map, crossing, partial(guest.say, skips_map=True)))
        elif self._playing:
            is_held = (guest.status.is_paused or guest.is_quiet) and not self._playing[0].frame.complete
            self._hold_while(is_held, self._why, self._playing[1])
        elif guest.status.place == "duck select":
            if not self._duck_select:
                self._duck_select = OnlineDuckSelect(self._context, flow.backdrop, guest.host_name, None, self._leave)
                flow.open(self._duck_select)
            self._duck_select.show_friend(guest.status.duck)
            guest.say(duck=self._duck_select.own)
        elif guest.status.place == "game" and not self._replica and states.allows(AppState.LOBBY):
            flow.open(Lobby(self._context, flow.backdrop, guest.host_name, self._leave))
        self._show_while(guest.is_cut_off, AppState.CUT_OFF, self._cut_off)

    def _why(self) -> str:
        assert self.guest
        name = self.guest.host_name
        return tr("Waiting for {name}…", name=name) if self.guest.is_quiet else tr("{name} has paused", name=name)

    def _cut_off(self) -> CutOff:
        text = phrase("Calling the host again… You carry on from where the game is, with nothing lost.")
        leave = self._playing[1] if self._playing else self._leave
        return CutOff(self._context, phrase("You have been cut off"), text, {phrase("Leave"): leave})
