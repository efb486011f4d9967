"""Holds what hosting and joining have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.online.waiting import Held
from game.app.play.session import Session
from game.app.screens.screen import Act, Screen
from game.content.journey import Crossing
from game.core.command import Command, Player, Vec
from game.input.device import CENTRE, Device
from game.input.glyphs import GlyphSet
from game.view.camera.split_screen import Framing

_OWN_PAUSES = (
    AppState.PAUSED,
    AppState.ALBUM,
    AppState.DRESSING_UP,
    AppState.UNPLUGGED,
    AppState.NOTICE,
    AppState.KNOCKING,
    AppState.PAD_GUIDE,
)


class RemoteDevice(Device):
    """Fills the friend's seat, so that a level is played just as it is on one couch."""

    glyphs = GlyphSet.XBOX  # as a pad's, this seat is never taken over

    def __init__(self, name: str, source: Callable[[], Command], is_bot: Callable[[], bool] = bool) -> None:
        super().__init__()
        self._name, self._source, self._is_bot = name, source, is_bot

    @property
    def name(self) -> str:
        return self._name

    @property
    def is_bot(self) -> bool:
        return self._is_bot()

    def command(self, duck_on_screen: Vec = CENTRE, *, ramp: bool = True) -> Command:
        return self._source()

    def _aim(self, duck_on_screen: Vec) -> Vec:
        return CENTRE


class OnlineGame(ABC):
    """Lasts from Host or Join until the title."""

    def __init__(self, flow: Navigator) -> None:
        self._flow = flow
        self._context = flow.context
        self._states = flow.context.states

    @property
    @abstractmethod
    def duck(self) -> Player:
        """Returns the duck that is played on this computer."""

    @property
    def framing(self) -> Framing:
        return Framing(self.duck.tag)

    @abstractmethod
    def update(self) -> None:
        """Polls the network. It is called once a frame, whatever screen is on top."""

    @abstractmethod
    def begin(self, session: Session, leave: Act) -> None:
        """Takes up a level that has loaded. `leave` asks the player whether to leave it."""

    def cross(self, crossing: Crossing, skip: Act) -> None:  # noqa: B027 - only a host has anything to do
        """Shares the map of the tub, which has just opened."""

    def end_level(self) -> None:  # noqa: B027 - only a host has anything to do
        """Lets go of a level that has been finished or left."""

    @abstractmethod
    def close(self, *, at_the_end: bool) -> None:
        """Closes the connection. At the end of the story, the credits roll on both computers."""

    @property
    def _has_paused(self) -> bool:
        return AppState.PLAYING in self._states and any(state in self._states for state in _OWN_PAUSES)

    def _seat(self, friend: RemoteDevice) -> None:
        own = self._context.devices.last_used
        self._context.seats.seat(*((own, friend) if self.duck is Player.DUSTIN else (friend, own)))

    def _show_while(self, holds: bool, state: AppState, screen: Callable[[], Screen]) -> None:
        if not holds:
            self._states.leave(state)
        elif self._states.allows(state):
            self._flow.open(screen())

    def _hold_while(self, holds: bool, why: Callable[[], str], leave: Act) -> None:
        self._show_while(holds, AppState.HELD, lambda: Held(self._context, self.duck.partner, why, leave))
