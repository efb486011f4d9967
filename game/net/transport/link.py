"""Carries whole messages over one QUIC connection, either reliably or as datagrams.

It has no thread and reads no clock. Its owner passes it packets and the time, once a frame.
"""

import logging
import socket
import ssl
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.congestion.base import register_congestion_control
from aioquic.quic.congestion.reno import RenoCongestionControl
from aioquic.quic.connection import QuicConnection

from game.net.errors import Trouble
from game.net.transport.addresses import Address
from game.net.transport.certificate import fingerprint_of

LARGEST_DATAGRAM = 1100  # bytes of message, which with QUIC's own fit any network's packet
GIVE_UP_AFTER = 5.0  # s of silence
HICCUP = 0.75  # s of silence at which play waits
HEARTBEAT = 0.1  # s

_STREAM = 0
_LENGTH = struct.Struct(">I")
_PACKETS_A_POLL = 256
_LEAST_WINDOW = 16_000  # bytes in flight
_FAREWELLS = 3  # QUIC sends a close only once

logging.getLogger("quic").addHandler(logging.NullHandler())  # a stranger's bad packet is no news for the terminal


class Limits(NamedTuple):
    """Limits what the other side may send."""

    size: int  # bytes in a message
    rate: float  # messages a second
    burst: int


class _SteadyReno(RenoCongestionControl):
    """Play sends a trickle at a fixed rate. Plain Reno takes a radio's losses for congestion, and would queue it."""

    @property
    def congestion_window(self) -> int:
        return self._window

    @congestion_window.setter
    def congestion_window(self, size: int) -> None:
        self._window = max(size, _LEAST_WINDOW)


register_congestion_control("steady reno", _SteadyReno)


def configuration(*, is_client: bool) -> QuicConfiguration:
    return QuicConfiguration(
        is_client=is_client,
        alpn_protocols=["duckies"],
        congestion_control_algorithm="steady reno",
        max_datagram_frame_size=LARGEST_DATAGRAM + 8,
        max_data=2**20 if is_client else 2**14,
        verify_mode=ssl.CERT_NONE,  # no authority vouches for a host: the invite's fingerprint does
    )


def arrivals(udp: socket.socket) -> Iterator[tuple[bytes, Address]]:
    """Yields the packets that are waiting, but never so many that the game would stall."""
    for _ in range(_PACKETS_A_POLL):
        try:
            packet, sender = udp.recvfrom(2048)
        except BlockingIOError:
            return
        except OSError:  # Windows reports here that an earlier packet found nobody
            continue
        yield packet, Address(*sender)


class Link:
    def __init__(self, quic: QuicConnection, udp: socket.socket, address: Address, limits: Limits, now: float) -> None:
        self.address = address
        self.born = self.heard_at = now
        self.is_open = False  # the handshake is over
        self.fingerprint = b""  # of the other side's certificate
        self.trouble: Trouble | None = None  # why it has ended
        self.names = {quic.host_cid}  # the connection ids that packets for it bear
        self.bytes_sent = 0
        self._quic, self._socket, self._limits = quic, udp, limits
        self._unread = bytearray()
        self._allowance, self._now = float(limits.burst), now

    @property
    def silent_for(self) -> float:
        """Returns the seconds of silence up to the latest call of `messages`, so that a stall here does not count."""
        return self._now - self.heard_at

    def take(self, packet: bytes, sender: Address, now: float) -> None:
        self._quic.receive_datagram(packet, sender, now)

    def messages(self, now: float) -> list[bytes]:
        """Returns all that has come. It ends the link if that is too much, or if nothing has for too long."""
        limits, quic = self._limits, self._quic
        self._allowance, self._now = min(limits.burst, self._allowance + (now - self._now) * limits.rate), now
        if (due := quic.get_timer()) is not None and due <= now:
            quic.handle_timer(now)
        messages: list[bytes] = []
        while not self.trouble and (event := quic.next_event()):
            messages += self._receive(event)
        self._allowance -= len(messages)
        if self._allowance < 0 or any(len(message) > limits.size for message in messages):
            self.end(Trouble.NONSENSE)
            return []
        if now - self.heard_at > GIVE_UP_AFTER:
            self.end(Trouble.SILENCE)
        return messages

    def send_reliably(self, message: bytes) -> None:
        """Sends a message that arrives once, and in order."""
        if self._can_send:
            self._quic.send_stream_data(_STREAM, _LENGTH.pack(len(message)) + message)

    def send_datagram(self, message: bytes) -> None:
        """Sends a message that may be lost or overtaken, and holds nothing else up."""
        if self._can_send and len(message) <= (self._quic.get_datagram_frame_capacity() or 0):
            self._quic.send_datagram_frame(message)

    def flush(self, now: float, times: int = 1) -> None:
        for packet, address in self._quic.datagrams_to_send(now) * times:
            self.bytes_sent += len(packet)
            with suppress(OSError):  # a network that is down is the same as a packet lost
                self._socket.sendto(packet, address)

    def end(self, trouble: Trouble) -> None:
        if not self.trouble:
            self.flush(self._now)
            self.trouble = trouble
            self._quic.close(trouble)
            self.flush(self._now, _FAREWELLS)

    @property
    def _can_send(self) -> bool:
        return self.is_open and not self.trouble and not self._quic.is_closing()

    def _receive(self, event: events.QuicEvent) -> Iterator[bytes]:
        match event:
            case events.HandshakeCompleted(peer_certificates=chain):
                self.is_open, self.heard_at = True, self._now
                self.fingerprint = fingerprint_of(chain[0]) if chain else b""
            case events.ConnectionIdIssued(connection_id=name):
                self.names.add(name)
            case events.ConnectionIdRetired(connection_id=name):
                self.names.discard(name)
            case events.ConnectionTerminated(error_code=code):
                self.trouble = Trouble(code) if code in list(Trouble) else Trouble.SILENCE
            case events.DatagramFrameReceived(data=data):
                self.heard_at = self._now
                yield data
            case events.StreamDataReceived(stream_id=stream, data=data, end_stream=False) if stream == _STREAM:
                self.heard_at = self._now
                self._unread += data
                yield from self._whole_messages()
            case events.StreamDataReceived() | events.StreamReset() | events.StopSendingReceived():
                self.end(Trouble.NONSENSE)

    def _whole_messages(self) -> Iterator[bytes]:
        while len(self._unread) >= _LENGTH.size:
            (size,) = _LENGTH.unpack_from(self._unread)
            if size > self._limits.size:
                self.end(Trouble.NONSENSE)
            if self.trouble or len(self._unread) < (end := _LENGTH.size + size):
                return
            yield bytes(self._unread[_LENGTH.size : end])
            del self._unread[:end]
