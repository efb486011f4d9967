"""Hosts a game: the invite, duck select, and then ordinary play with the friend in the other seat."""

from functools import partial

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.online import clipboard
from game.app.online.duck_select import OnlineDuckSelect
from game.app.online.invitation import Invitation
from game.app.online.online_game import OnlineGame, RemoteDevice
from game.app.online.waiting import CutOff, Knocking
from game.app.play.session import Session
from game.app.screens.screen import Act
from game.content.journey import Crossing
from game.core.command import Player
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.net.errors import Trouble
from game.net.host import Host
from game.net.messages import presentable


class Hosting(OnlineGame):
    def __init__(self, flow: Navigator, host: Host, start: Act, leave: Act) -> None:
        """`start` is called once each player has a duck."""
        super().__init__(flow)
        self.host = host
        self._start, self._leave = start, leave
        self._duck_select: OnlineDuckSelect | None = None
        self._playing: tuple[Session, Act] | None = None
        self._skip_map: Act | None = None
        host.listener.is_watched = True
        self._invite()

    @property
    def duck(self) -> Player:
        return self.host.guests_duck.partner

    def update(self) -> None:
        host = self.host
        host.say(is_paused=self._has_paused, speed=self._context.settings.speed)
        host.poll()
        self._show_while(host.listener.knock is not None, AppState.KNOCKING, self._knocking)
        if host.status.place == "duck select":
            self._pick()
        elif self._playing:
            self._play(*self._playing)
        elif self._skip_map:
            self._follow_map(self._skip_map)

    def begin(self, session: Session, leave: Act) -> None:
        def show(frame: Frame) -> None:
            if frame is not first:
                self.host.show(frame)
                self.host.send()

        first, self._playing = session.frame, (session, leave)
        self.host.begin(session.world)
        session.watch(show)
        self._seat(RemoteDevice(self.host.guest_name, self.host.command, lambda: self.host.has_bot))

    def cross(self, crossing: Crossing, skip: Act) -> None:
        self._skip_map = skip
        self.host.say(crossing=crossing)

    def end_level(self) -> None:
        self._playing = None
        self.host.end_level()

    def close(self, *, at_the_end: bool) -> None:
        self.host.close(Trouble.THE_END if at_the_end else Trouble.LEFT)

    def _invite(self) -> None:
        self._duck_select = None
        self.host.say(duck=None)
        self._flow.open(Invitation(self._context, self._flow.backdrop, self.host.listener, self._leave))

    def _pick(self) -> None:
        host = self.host
        if self._duck_select and not host.has_guest:
            self._invite()
        elif self._duck_select:
            self._duck_select.show_friend(host.wish.duck)
            host.say(duck=self._duck_select.own)
        elif host.has_guest:
            self._context.sound.menu("join")
            self._duck_select = OnlineDuckSelect(
                self._context, self._flow.backdrop, host.guest_name, self._start_game, self._leave
            )
            self._flow.open(self._duck_select)

    def _start_game(self) -> None:
        assert self._duck_select
        self.host.say(place="game", duck=self._duck_select.own)
        self._start()

    def _play(self, session: Session, leave: Act) -> None:
        host = self.host
        for order in host.orders() if self._states.is_live else ():
            session.order(order)
        must_wait = host.must_wait and not session.frame.complete
        self._show_while(must_wait and not host.has_guest, AppState.CUT_OFF, partial(self._cut_off, leave))
        self._hold_while(must_wait and host.has_guest, self._why, leave)

    def _follow_map(self, skip: Act) -> None:
        if AppState.MAP not in self._states:
            self._skip_map = None
            self.host.say(crossing=None)
        elif self.host.wish.skips_map:
            skip()

    def _why(self) -> str:
        name = self.host.guest_name
        return tr("{name} has paused", name=name) if self.host.wish.is_paused else tr("Waiting for {name}…", name=name)

    def _knocking(self) -> Knocking:
        listener = self.host.listener
        assert listener.knock
        refuse, admit = (partial(listener.answer_knock, yes=yes) for yes in (False, True))
        self._context.sound.menu("join")
        return Knocking(
            self._context, presentable(listener.knock.hello.name), listener.knock.link.address.host, refuse, admit
        )

    def _cut_off(self, leave: Act) -> CutOff:
        host, code = self.host, self.host.listener.invites[0].code
        if host.trouble is Trouble.LEFT:
            heading = tr("{name} has left", name=host.guest_name)
        else:
            heading = tr("{name} has been cut off", name=host.guest_name)
        text = tr("The game waits for them, or a bot can mind their duck until they are back. The code:")
        choices: dict[str, Act] = {
            phrase("Copy the code"): partial(clipboard.copy, code),
            phrase("Go on with the bot"): host.go_on_with_bot,
            phrase("Leave"): leave,
        }
        groups = code.split("-")
        return CutOff(self._context, heading, f"{text}\n{'  '.join(groups[:4])}\n{'  '.join(groups[4:])}", choices)
