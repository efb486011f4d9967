"""Runs the host's side of a game. Its owner steps the World, and calls `poll` once a frame, in menus too."""

import time
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from game.bots.online_pair import Cue
from game.bots.partner.bot import Partner
from game.core.command import AT_REST, Assist, Command, Order, Player, Wear
from game.core.events import BossHealth
from game.core.frame import Frame
from game.net.errors import Trouble
from game.net.messages import FromGuest, GuestStatus, HostStatus, Pads, Request, Ticks, Welcome, presentable
from game.net.sync.frame_sender import FrameSender
from game.net.sync.ticks import compressed
from game.net.transport.addresses import Address
from game.net.transport.link import HEARTBEAT, HICCUP, Link
from game.net.transport.listener import Caller, Listener
from game.recording.plain_data import MISFITS
from game.sim.world import World

_DECODER = msgspec.msgpack.Decoder(FromGuest)


class Host:
    def __init__(self, address: Address, clock: Callable[[], float] = time.monotonic) -> None:
        """Raises OnlineError if it cannot listen there."""
        self.listener = Listener(address)
        self.status = HostStatus("duck select")
        self.wish = GuestStatus()  # the guest's
        self.guest_name = ""  # of the latest
        self.trouble: Trouble | None = None  # why they went
        self.sender: FrameSender | None = None
        self._clock = clock
        self._guest: Caller | None = None
        self._world: World | None = None
        self._bot: Partner | None = None
        self._orders: list[Order] = []
        self._boss: BossHealth | None = None
        self._levels_started = 0
        self._ticket = b""  # of the guest whom the sender serves
        self._sent_status: HostStatus | None = None
        self._beat_at = 0.0

    @property
    def has_guest(self) -> bool:
        return self._guest is not None

    @property
    def has_bot(self) -> bool:
        return self._bot is not None

    @property
    def guests_duck(self) -> Player:
        return (self.status.duck or Player.DUSTIN).partner

    @property
    def must_wait(self) -> bool:
        """Tells whether the guest is away, loading, in a menu or not being heard."""
        if not (self._guest and self.sender):
            return not self._bot
        is_quiet = self._clock() - self._guest.link.heard_at > HICCUP
        return (
            is_quiet or self.wish.is_paused or self.wish.level_number != self.sender.number or self.sender.is_far_ahead
        )

    def say(self, **changes: object) -> None:
        """Changes the HostStatus that the guest sees."""
        self.status = replace(self.status, **changes)

    def begin(self, world: World) -> None:
        """Begins a level. Call `show` after each of its steps."""
        self.end_level()
        self._world, self._boss = world, None
        self.say(place="game")
        if self._guest:
            self._start_sender(self._guest.link)
        elif self._bot:
            self.go_on_with_bot()

    def end_level(self) -> None:
        if self._guest and self.sender:
            self.sender.send_backlog(self._guest.link)
        self._world = self.sender = None
        self._orders = []

    def go_on_with_bot(self) -> None:
        """Lets the partner bot play the guest's duck until a guest comes."""
        if self._world and not self._guest:
            self._bot, self.sender = Partner(self._world.level, self.guests_duck), None

    def command(self) -> Command:
        """Returns the Command for the guest's duck. Call it once a tick."""
        if self._bot and self._world:
            return self._bot.command(self._world.frame)
        return self.sender.commands.next() if self.sender else AT_REST

    def orders(self) -> list[Order]:
        """Returns the orders that the guest has asked for since the last call."""
        orders, self._orders = self._orders, []
        if self._guest and self._world and self._world.duck(self.guests_duck).assists != self.wish.assists:
            orders.append(Assist(self.guests_duck, self.wish.assists))
        return orders

    def show(self, frame: Frame, cue: Cue | None = None) -> None:
        self._boss = next((event for event in reversed(frame.events) if isinstance(event, BossHealth)), self._boss)
        if self.sender:
            self.sender.add(cue)

    def poll(self) -> None:
        now = self._clock()
        self.listener.poll(now)
        if self.listener.guest and self.listener.guest is not self._guest:
            self._welcome(self.listener.guest)
        if guest := self._guest:
            try:
                for message in guest.link.messages(now):
                    self._receive(_DECODER.decode(message))
            except MISFITS:
                guest.link.end(Trouble.NONSENSE)
            if trouble := guest.link.trouble:
                self.trouble, self.wish, self._guest, self.listener.guest = trouble, GuestStatus(), None, None
        self.send()

    def send(self) -> None:
        """Sends what is due. `poll` does this too. Calling it straight after a step saves the guest a frame."""
        now = self._clock()
        if now - self._beat_at >= HEARTBEAT:
            self._beat_at = now
            for caller in (self.listener.knock, None if self.sender else self._guest):
                if caller:
                    caller.link.send_datagram(compressed(Ticks(0, 0, 0, [], [])))
        if guest := self._guest:
            if self.status != self._sent_status:
                self._sent_status = self.status
                guest.link.send_reliably(compressed(self.status))
            if self.sender:
                self.sender.send(guest.link, now)
            guest.link.flush(now)

    def close(self, why: Trouble = Trouble.LEFT) -> None:
        self.end_level()
        self.listener.close(why)

    def _welcome(self, guest: Caller) -> None:
        link, hello = guest
        self._guest, self.guest_name, self.wish = guest, presentable(hello.name), GuestStatus()
        self._sent_status = self._bot = self.trouble = None
        link.send_reliably(compressed(Welcome(self.listener.name, self.listener.ticket)))
        if self.sender and (hello.ticket, hello.level_number) == (self._ticket, self.sender.number):
            self.sender.resume(hello.have)
        else:
            self._start_sender(link)

    def _start_sender(self, link: Link) -> None:
        if world := self._world:
            self._levels_started, self._ticket = self._levels_started + 1, self.listener.ticket
            self.sender = FrameSender(self._levels_started, world, self.guests_duck)
            link.send_reliably(compressed(self.sender.level_start(self._boss if world.frame.chased else None)))

    def _receive(self, message: FromGuest) -> None:
        match message:
            case GuestStatus():
                self.wish = message
            case Request(Wear(player)) if player is not self.guests_duck:
                raise ValueError("a guest dresses only its own duck")
            case Request(order) if self._world:
                self._orders = [*(other for other in self._orders if type(other) is not type(order)), order]
            case Pads() if self.sender and message.level_number == self.sender.number:
                self.sender.hear(message)
