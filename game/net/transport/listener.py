"""Listens on the host's port, and decides who may come in."""

import hmac
import secrets
from contextlib import suppress
from typing import NamedTuple

import msgspec
from aioquic.buffer import Buffer
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicPacketType, pull_quic_header

from game.net import version
from game.net.errors import Trouble
from game.net.messages import Hello
from game.net.nicknames import new_nickname
from game.net.transport.addresses import Address, listening_at, own_addresses
from game.net.transport.certificate import fingerprint_of, new_identity
from game.net.transport.discovery import CALL, Answer
from game.net.transport.invite import SECRET_SIZE, Invite
from game.net.transport.link import GIVE_UP_AFTER, HICCUP, Limits, Link, arrivals, configuration
from game.recording.plain_data import MISFITS

_LIMITS = Limits(size=512, rate=200, burst=600)
_MOST_STRANGERS = 8
_HANDSHAKES_A_POLL = 2  # each costs a millisecond or two
_FIRST_PACKET = 1200  # bytes, at least
_SEAT_KEPT = 2.0  # s of silence for which a guest keeps a seat that someone else is asking for


class Caller(NamedTuple):
    link: Link
    hello: Hello


class Listener:
    def __init__(self, address: Address) -> None:
        """Raises OnlineError if it cannot listen there."""
        self._versions = version.version(), version.levels()
        self._socket = listening_at(address)
        self._configuration = setup = configuration(is_client=False)
        setup.certificate, setup.private_key = new_identity()
        self._secret, self._fingerprint = secrets.token_bytes(SECRET_SIZE), fingerprint_of(setup.certificate)
        bound = Address(*self._socket.getsockname())
        self.invites = [Invite(way, self._secret, self._fingerprint) for way in own_addresses(bound)]
        self.name = new_nickname()
        self.is_watched = False  # by someone who can answer a knock
        self.knock: Caller | None = None  # from the home network, with no code
        self.guest: Caller | None = None
        self.ticket = b""  # by which the latest guest may come back
        self._strangers: list[Link] = []
        self._queue: list[Caller] = []  # waiting to learn whether the guest is still there

    def poll(self, now: float) -> None:
        """Passes each packet to its link, and deals with every caller but the guest."""
        self._sort_packets(now)
        for link in self._strangers.copy():
            if messages := link.messages(now):
                self._strangers.remove(link)
                self._question(link, messages[0])
            elif link.trouble or now - link.born > 2 * GIVE_UP_AFTER:
                self._strangers.remove(link)
            link.flush(now)
        self._queue = [caller for caller in self._queue[-_MOST_STRANGERS:] if not self._settle(caller, now)]
        if knock := self.knock:
            knock.link.messages(now)
            knock.link.flush(now)
            if knock.link.trouble:
                self.knock = None

    def answer_knock(self, *, yes: bool) -> None:
        knock, self.knock = self.knock, None
        if knock and yes:
            self._admit(knock)
        elif knock:
            knock.link.end(Trouble.TURNED_AWAY)

    def close(self, why: Trouble) -> None:
        for link in self._links():
            link.end(why)
        self._socket.close()

    def _links(self) -> list[Link]:
        return [caller.link for caller in (self.guest, self.knock, *self._queue) if caller] + self._strangers

    def _sort_packets(self, now: float) -> None:
        handshakes = 0
        for packet, sender in arrivals(self._socket):
            if packet == CALL:
                self._answer_call(sender)
                continue
            try:
                header = pull_quic_header(Buffer(data=packet), self._configuration.connection_id_length)
            except ValueError:
                continue
            link = next((link for link in self._links() if header.destination_cid in link.names), None)
            is_first = header.packet_type is QuicPacketType.INITIAL and len(packet) >= _FIRST_PACKET
            if not link and is_first and (handshakes := handshakes + 1) <= _HANDSHAKES_A_POLL:
                link = self._meet(header.destination_cid, sender, now)
            if link:
                link.take(packet, sender, now)

    def _answer_call(self, sender: Address) -> None:
        if self.is_watched and sender.is_at_home:
            is_full = self.guest is not None and self.guest.link.silent_for <= HICCUP
            answer = Answer(self.name, self._fingerprint, is_full)
            with suppress(OSError):
                self._socket.sendto(msgspec.msgpack.encode(answer)[: len(CALL)], sender)

    def _meet(self, name: bytes, sender: Address, now: float) -> Link:
        quic = QuicConnection(configuration=self._configuration, original_destination_connection_id=name)
        link = Link(quic, self._socket, sender, _LIMITS, now)
        link.names.add(name)
        self._strangers = [*self._strangers[1 - _MOST_STRANGERS :], link]
        return link

    def _question(self, link: Link, message: bytes) -> None:
        try:
            hello = msgspec.msgpack.decode(message, type=Hello)
        except MISFITS:
            link.end(Trouble.NONSENSE)
            return
        is_back = bool(self.ticket) and hmac.compare_digest(hello.ticket, self.ticket)
        is_invited = is_back or hmac.compare_digest(hello.secret, self._secret)
        if not is_invited and (hello.secret or not (self.is_watched and link.address.is_at_home)):
            link.end(Trouble.WRONG_CODE)
        elif hello.version != self._versions[0]:
            link.end(Trouble.OTHER_VERSION)
        elif hello.levels != self._versions[1]:
            link.end(Trouble.OTHER_LEVELS)
        elif is_back:
            self._admit(Caller(link, hello))
        else:
            self._queue.append(Caller(link, hello))

    def _settle(self, caller: Caller, now: float) -> bool:
        """Admits the caller, lets them knock or refuses them, and returns True. Returns False if they must wait.

        A guest whose program was killed never said goodbye, and may be this very caller. Only time tells.
        """
        link, is_invited = caller.link, hmac.compare_digest(caller.hello.secret, self._secret)
        if self.guest and self.guest.link.heard_at < link.born + HICCUP:
            if self.guest.link.silent_for > _SEAT_KEPT:
                self.guest.link.end(Trouble.SILENCE)
            link.messages(now)
            link.flush(now)
            return link.trouble is not None
        if self.guest or (self.knock and not is_invited):
            link.end(Trouble.FULL)
        elif is_invited:
            self._admit(caller)
        else:
            self.knock = caller
        return True

    def _admit(self, caller: Caller) -> None:
        for other in filter(None, (self.guest, self.knock)):
            other.link.end(Trouble.FULL)
        self.guest, self.knock = caller, None
        if not (self.ticket and hmac.compare_digest(caller.hello.ticket, self.ticket)):
            self.ticket = secrets.token_bytes(16)
