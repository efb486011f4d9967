"""Finds games on the home network. A guest broadcasts, and each host answers that guest alone."""

import socket
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.net.messages import Name, presentable
from game.net.transport.addresses import Address, discovery_targets, facing, usual_address
from game.net.transport.invite import FINGERPRINT_SIZE, Invite
from game.net.transport.link import arrivals

# No QUIC packet begins with 0. A call is longer than its answer, so a forged one gains nothing.
CALL = b"\0Any duckies about?".ljust(128)

_CALL_EVERY = 1.0  # s
_FORGET_AFTER = 3.5
_MOST_GAMES = 16


class Answer(Struct, frozen=True):
    name: Name
    fingerprint: Annotated[bytes, Meta(min_length=FINGERPRINT_SIZE, max_length=FINGERPRINT_SIZE)]
    is_full: bool


class FoundGame(NamedTuple):
    name: str
    invite: Invite  # with no secret
    is_full: bool


class GameFinder:
    def __init__(self) -> None:
        self._earshot = discovery_targets(usual_address())
        self._socket = facing(self._earshot)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        self._called_at = -_CALL_EVERY
        self._seen: dict[bytes, tuple[FoundGame, float]] = {}

    def games(self, now: float) -> list[FoundGame]:
        """Returns the games that have answered. Call it once a frame."""
        if now - self._called_at >= _CALL_EVERY:
            self._called_at = now
            for address in self._earshot:
                with suppress(OSError):
                    self._socket.sendto(CALL, address)
        self._seen = {key: seen for key, seen in self._seen.items() if now - seen[1] < _FORGET_AFTER}
        for packet, sender in arrivals(self._socket):
            with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                self._note(msgspec.msgpack.decode(packet, type=Answer), sender, now)
        return [sighting for sighting, _ in self._seen.values()]

    def close(self) -> None:
        self._socket.close()

    def _note(self, answer: Answer, sender: Address, now: float) -> None:
        if sender.is_at_home and (answer.fingerprint in self._seen or len(self._seen) < _MOST_GAMES):
            invite = Invite(sender, b"", answer.fingerprint)
            self._seen[answer.fingerprint] = FoundGame(presentable(answer.name), invite, answer.is_full), now
