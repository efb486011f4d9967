"""Finds where to listen, and by which addresses this computer can be reached. Nothing here sends a packet."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

from game.core.i18n import tr
from game.net.errors import OnlineError

PORT = 47823
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_FAR_AWAY = ("203.0.113.1", 9)  # kept for examples, so that only the default route leads there


class Address(NamedTuple):
    host: str  # IPv4, in figures
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def is_at_home(self) -> bool:
        """Tells whether the address is on this computer or a private network."""
        return ip_address(self.host).is_private


def read_address(text: str, port: int) -> Address:
    """Parses HOST or HOST:PORT."""
    host, colon, number = (part.strip() for part in text.partition(":"))
    try:
        address = Address(str(IPv4Address(LOOPBACK if host.lower() == "localhost" else host)), int(number or port))
        if 0 <= address.port <= 65535 and (number or not colon):
            return address
    except ValueError:
        pass
    raise OnlineError(tr('"{text}" is not an address such as 192.168.1.20 or 192.168.1.20:47823.', text=text[:60]))


def usual_address() -> Address:
    """Returns where a host listens, and so where guests look for one."""
    return read_address(os.environ.get("DUCKIES_BIND") or EVERYWHERE, PORT)


def own_addresses(bound: Address) -> list[Address]:
    """Returns this computer's addresses.

    The default route's is first, as the others may be those of virtual machines.
    """
    if bound.host != EVERYWHERE:
        return [bound]
    routed = _default_route_host()
    hosts = sorted((host for host, _ in _networks()), key=lambda host: (host != routed, host[:8] != "192.168."))
    return [Address(host, bound.port) for host in hosts or [LOOPBACK]]


def discovery_targets(usual: Address) -> list[Address]:
    """Returns the addresses at which to look for hosts."""
    if usual.host != EVERYWHERE and ip_address(usual.host).is_loopback:
        return [usual]
    homes = [network for host, network in _networks() if network.is_private and usual.host in (host, EVERYWHERE)]
    return [Address(str(network.broadcast_address), usual.port) for network in homes]


def listening_at(address: Address) -> socket.socket:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        udp.bind(address)
    except OSError as error:
        udp.close()
        if error.errno == errno.EADDRINUSE:
            raise OnlineError(tr("Port {port} is in use. Is another game being hosted?", port=address.port)) from None
        raise OnlineError(tr("Cannot listen at {address}: {why}.", address=address, why=error.strerror)) from None
    udp.setblocking(False)
    return udp


def facing(others: list[Address]) -> socket.socket:
    """Returns a socket for calling these addresses. If they are all on this computer, it is bound to loopback."""
    is_local = all(ip_address(other.host).is_loopback for other in others)
    return listening_at(Address(LOOPBACK if is_local else EVERYWHERE, 0))


def _default_route_host() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose the address that it would send from."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_FAR_AWAY)
        except OSError:  # a network with no router
            return None
        return Address(*probe.getsockname()).host


def _networks() -> list[tuple[str, IPv4Network]]:
    import ifaddr

    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [(ip.ip, IPv4Network((ip.ip, ip.network_prefix), strict=False)) for ip in ips if isinstance(ip.ip, str)]
    return [(host, network) for host, network in found if not (network.is_loopback or network.is_link_local)]
