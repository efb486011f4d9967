"""A host and a guest in one process, joined through the relay, on a clock that the test winds."""

from game.core.command import AT_REST, TICK, Command, Player, ticks
from game.net.guest import Guest
from game.net.host import Host
from game.net.transport.addresses import LOOPBACK, Address
from tests.support.relay import Relay


class Game:
    def __init__(self, tub, network):
        self.now, self.tub, self.world = 1.0, tub, tub.world
        self.host = Host(Address(LOOPBACK, 0), self.clock)
        self.host.say(duck=Player.DUSTIN)
        self.host.begin(self.world)
        self.direct = self.host.listener.invites[0]
        self.relay = Relay(self.direct.address, self.clock, **network)
        self.invite = self.direct._replace(address=self.relay.address)
        self.guest, self.others = None, []
        self.hosts_pad = self.guests_pad = AT_REST
        self.played, self.received, self.shown = [], [], []  # Frames

    def clock(self):
        return self.now

    @property
    def own(self):
        """The guest's duck, as the guest sees it."""
        return self.shown[-1].duck(Player.DARLENE)

    def join(self):
        self.guest = Guest(self.invite, self.clock)
        self.until(lambda: self.guest.replica and self.guest.replica.have > 30)

    def call(self, invite):
        """Someone else dials, straight to the host."""
        self.others.append(Guest(invite, self.clock))
        return self.others[-1]

    def step(self):
        host, guest = self.host, self.guest
        host.poll()
        if not host.must_wait:
            self.played.append(self.world.step((self.hosts_pad, host.command()), host.orders()))
            host.show(self.world.frame)
            host.send()
        self._pass(TICK / 2)
        for other in self.others:
            other.poll()
        if guest:
            guest.poll()
            if (replica := guest.replica) and guest.wish.level_number != replica.start.number:
                replica.load()
                guest.say(level_number=replica.start.number)
            if replica and not (guest.is_quiet or guest.trouble):
                self.received += replica.step(self.guests_pad)
                self.shown.append(replica.frame)
                guest.send()
        self._pass(TICK / 2)

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.step()

    def until(self, happened, seconds=20):
        for _ in range(ticks(seconds)):
            if happened():
                return
            self.step()
        raise AssertionError(f"it did not happen within {seconds} s")

    def hold(self, seconds, move=(0, 0), hold=0):
        """The guest's pad."""
        self.guests_pad = Command.of(move, hold=hold)
        self.wait(seconds)
        self.guests_pad = AT_REST

    def tap(self, button):
        self.hold(TICK, hold=button)
        self.wait(TICK)

    def close(self):
        for side in (self.guest, *self.others, self.host, self.relay):
            if side:
                side.close()

    def _pass(self, seconds):
        self.relay.pump()
        self.now += seconds
        self.relay.pump()


def events(frames, kind):
    return [event for frame in frames for event in frame.events if isinstance(event, kind)]
