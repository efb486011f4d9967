"""A bad network on 127.0.0.1: it delays, shuffles and loses the packets between one host and its guests."""

import heapq
import itertools
import random
import time

from game.net.transport.addresses import LOOPBACK, Address, listening_at
from game.net.transport.link import arrivals

HEADERS = 28  # bytes of IP and UDP in each packet
POOR = {"round_trip": 0.150, "jitter": 0.030, "loss": 0.05}


class Relay:
    """Each packet, each way, is lost by chance or held for half the round trip, give or take up to the jitter."""

    def __init__(self, host, clock=time.monotonic, round_trip=0.0, jitter=0.0, loss=0.0, seed=0):
        assert host.host == LOOPBACK
        self.loss, self.round_trip, self.jitter = loss, round_trip, jitter
        self.seconds = {"up": {}, "down": {}}  # bytes offered in each second
        self.lost = self.overtaken = self.packets = 0
        self._host, self._clock, self._dice = host, clock, random.Random(seed)
        self.plugs = {way: listening_at(Address(LOOPBACK, 0)) for way in ("up", "down")}
        self.address = Address(*self.plugs["up"].getsockname())
        self._guest = None
        self._held, self._numbers, self._latest = [], itertools.count(), {"up": -1, "down": -1}

    def pump(self):
        now = self._clock()
        for way, plug in self.plugs.items():
            for packet, sender in arrivals(plug):
                self._guest = sender if way == "up" else self._guest
                self.seconds[way][int(now)] = self.seconds[way].get(int(now), 0) + len(packet) + HEADERS
                self.packets += 1
                if self._dice.random() < self.loss:
                    self.lost += 1
                else:
                    due = now + self.round_trip / 2 + self._dice.uniform(-self.jitter, self.jitter)
                    heapq.heappush(self._held, (due, next(self._numbers), way, packet))
        while self._held and self._held[0][0] <= now:
            _, number, way, packet = heapq.heappop(self._held)
            self.overtaken += number < self._latest[way]
            self._latest[way] = max(number, self._latest[way])
            self.plugs["down" if way == "up" else "up"].sendto(packet, self._host if way == "up" else self._guest)

    def rates(self, way):
        """The mean, and the busiest second, in kB/s."""
        seconds = self.seconds[way].values()
        return sum(seconds) / len(seconds) / 1000, max(seconds) / 1000

    def close(self):
        for plug in self.plugs.values():
            plug.close()
