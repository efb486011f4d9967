"""Runs the guest's side of a game. Its owner calls `poll` once a frame, in menus too."""

import time
from collections.abc import Callable

import msgspec
from aioquic.quic.connection import QuicConnection
from msgspec.structs import replace

from game.core.command import PreviousCheckpoint, RestartCheckpoint, Wear
from game.net import version
from game.net.errors import Trouble
from game.net.messages import (
    FromHost,
    GuestStatus,
    Hello,
    HostStatus,
    LevelStart,
    Pads,
    Request,
    Ticks,
    Welcome,
    presentable,
)
from game.net.nicknames import new_nickname
from game.net.sync.replica import Replica
from game.net.sync.ticks import LARGEST_MESSAGE, decompressed
from game.net.transport.addresses import facing
from game.net.transport.invite import Invite
from game.net.transport.link import HEARTBEAT, HICCUP, Limits, Link, arrivals, configuration
from game.recording.plain_data import MISFITS

_LIMITS = Limits(size=LARGEST_MESSAGE, rate=200, burst=600)
_FIRST_TRIES = 2


class Guest:
    """Once it has been let in, it dials again by itself whenever the link drops."""

    def __init__(self, invite: Invite, clock: Callable[[], float] = time.monotonic, *, is_bot: bool = False) -> None:
        self.invite = invite
        self.status = HostStatus()  # the host's
        self.wish = GuestStatus()
        self.name = new_nickname()
        self.host_name = ""
        self.is_in = False
        self.trouble: Trouble | None = None  # why it is all over
        self.replica: Replica | None = None
        self.turn_done = 0
        self._clock = clock
        self._hello = Hello(version.version(), version.levels(), invite.secret, self.name, is_bot)
        self._socket = facing([invite.address])
        self._tries = 0
        self._sent_status: GuestStatus | None = None
        self._has_greeted = False
        self._is_heard = False  # until the host answers, a datagram could overtake the Hello
        self._sent_at, self._sent = 0.0, 0
        self._dial()

    @property
    def is_cut_off(self) -> bool:
        return bool(self._hello.ticket) and not self.is_in

    @property
    def is_quiet(self) -> bool:
        return not self.is_in or self._clock() - self.link.heard_at > HICCUP

    @property
    def has_knocked(self) -> bool:
        return self._has_greeted and not self._hello.ticket

    def say(self, **changes: object) -> None:
        """Changes the GuestStatus that the host sees."""
        self.wish = replace(self.wish, **changes)

    def ask(self, order: RestartCheckpoint | PreviousCheckpoint | Wear) -> None:
        if self.is_in:
            self.link.send_reliably(msgspec.msgpack.encode(Request(order)))

    def poll(self) -> None:
        if self.trouble:
            return
        now, link = self._clock(), self.link
        for packet, sender in arrivals(self._socket):
            link.take(packet, sender, now)
        messages = link.messages(now)
        if link.is_open and not self._has_greeted:
            self._greet()
        try:
            for message in messages if self._has_greeted else ():
                self._receive(decompressed(message))
        except MISFITS:
            link.end(Trouble.NONSENSE)
        if link.trouble is Trouble.SILENCE and (self._hello.ticket or self._tries < _FIRST_TRIES):
            self._dial()
        self.trouble = self.link.trouble
        self.send()

    def send(self) -> None:
        """Sends what is due. `poll` does this too. Calling it straight after a step saves the host a frame."""
        now, link, replica = self._clock(), self.link, self.replica
        if self.is_in and self.wish != self._sent_status:
            self._sent_status = self.wish
            link.send_reliably(msgspec.msgpack.encode(self.wish))
        is_due = now - self._sent_at >= HEARTBEAT or (replica and replica.given != self._sent)
        if is_due and self._is_heard:
            self._sent_at, self._sent = now, replica.given if replica else 0
            link.send_datagram(
                msgspec.msgpack.encode(replica.pads(self.turn_done) if replica else Pads(0, 0, b"", 0, 0))
            )
        link.flush(now)

    def hang_up(self, why: Trouble) -> None:
        self.link.end(why)
        self.trouble = self.trouble or why

    def close(self) -> None:
        self.hang_up(Trouble.LEFT)
        self._socket.close()

    def _dial(self) -> None:
        now, quic = self._clock(), QuicConnection(configuration=configuration(is_client=True))
        quic.connect(self.invite.address, now)
        self.link = Link(quic, self._socket, self.invite.address, _LIMITS, now)
        self._tries += 1
        self._sent_status = None
        self.is_in = self._has_greeted = self._is_heard = False

    def _greet(self) -> None:
        """The secret goes only to the host that the invite names."""
        if self.link.fingerprint != self.invite.fingerprint:
            self.link.end(Trouble.WRONG_CODE)
            return
        hello, self._has_greeted = self._hello, True
        if replica := self.replica:
            hello = replace(hello, level_number=replica.start.number, have=replica.have)
        self.link.send_reliably(msgspec.msgpack.encode(hello))

    def _receive(self, message: FromHost) -> None:
        self._is_heard = True
        match message:
            case Welcome(name, ticket):
                self.is_in, self.host_name = True, presentable(name)
                self._hello = replace(self._hello, ticket=ticket)
            case HostStatus():
                self.status = message
            case LevelStart():
                self.replica, self.turn_done = Replica(message), 0
            case Ticks() if self.replica and message.level_number == self.replica.start.number:
                self.replica.hear(message)
