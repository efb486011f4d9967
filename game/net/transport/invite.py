"""Writes and reads the invite code, which holds the game's address, its fingerprint and the secret to get in."""

import base64
import binascii
import re
import socket
import struct
import zlib
from typing import NamedTuple

from game.core.i18n import tr
from game.net.errors import OnlineError
from game.net.transport.addresses import Address, read_address

SECRET_SIZE, FINGERPRINT_SIZE = 10, 16  # bytes
LONGEST = 200  # characters, with room for stray spaces and an address

_BODY = struct.Struct(f">4sH{SECRET_SIZE}s{FINGERPRINT_SIZE}s")
_CHECK = 3  # bytes, which make the code a whole number of letters
_GROUP = 7
_LOOK_ALIKES = str.maketrans("018", "OIB")


class Invite(NamedTuple):
    address: Address
    secret: bytes  # empty for a guest who has to ask to be let in
    fingerprint: bytes  # of the host's certificate

    @property
    def code(self) -> str:
        body = _BODY.pack(socket.inet_aton(self.address.host), self.address.port, self.secret, self.fingerprint)
        letters = base64.b32encode(body + _check(body)).decode()
        return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))

    @property
    def badge(self) -> str:
        """Returns four figures that both screens show, by which to tell one game on a network from another."""
        return f"{int.from_bytes(self.fingerprint) % 10_000:04}"


def read_invite(text: str) -> Invite:
    """Parses a code as people paste or type it. CODE@HOST or CODE@HOST:PORT reaches the same game by another way."""
    code, at, elsewhere = text[:LONGEST].upper().rpartition("INVITE:")[2].partition("@")
    try:
        data = base64.b32decode(re.sub(r"[\W_]", "", code).translate(_LOOK_ALIKES))
    except (binascii.Error, ValueError):
        data = b""
    body = data[:-_CHECK]
    if len(body) != _BODY.size or data[-_CHECK:] != _check(body):
        raise OnlineError(tr("That is not an invite code. A letter may be wrong or missing."))
    host, port, secret, fingerprint = _BODY.unpack(body)
    address = read_address(elsewhere.lower(), port) if at else Address(socket.inet_ntoa(host), port)
    return Invite(address, secret, fingerprint)


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[:_CHECK]
