"""The host's side of a game. Its owner steps the World, and calls `poll` once a frame, in menus too."""

import time
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from game.bots.online_pair import Cue
from game.core.command import AT_REST, Assist, Command, Order, Player
from game.core.events import BossHealth
from game.core.frame import Frame
from game.net.errors import Trouble
from game.net.messages import FromGuest, Pads, Request, Status, Ticks, Welcome, Wish, presentable
from game.net.stand_in import StandIn, stand_in
from game.net.sync.frame_sender import FrameSender
from game.net.sync.ticks import squeezed
from game.net.transport.addresses import Address
from game.net.transport.link import HEARTBEAT, HICCUP, Link
from game.net.transport.listener import Caller, Listener
from game.recording.plain import MISFITS
from game.sim.world import World

_DECODER = msgspec.msgpack.Decoder(FromGuest)


class Host:
    def __init__(self, address: Address, clock: Callable[[], float] = time.monotonic) -> None:
        """Raises OnlineError if it cannot listen there."""
        self.door = Listener(address)
        self.status = Status("duck select")
        self.wish = Wish()  # the guest's
        self.guest_name = ""  # of the latest
        self.trouble: Trouble | None = None  # why they went
        self.sender: FrameSender | None = None
        self._clock = clock
        self._guest: Caller | None = None
        self._world: World | None = None
        self._stand_in: StandIn | None = None
        self._orders: list[Order] = []
        self._boss: BossHealth | None = None
        self._scenes = 0
        self._ticket = b""  # of the guest whom the telecast is for
        self._told: Status | None = None
        self._beat_at = 0.0

    @property
    def has_guest(self) -> bool:
        return self._guest is not None

    @property
    def has_stand_in(self) -> bool:
        return self._stand_in is not None

    @property
    def guests_duck(self) -> Player:
        return (self.status.duck or Player.DUSTIN).partner

    @property
    def must_wait(self) -> bool:
        """The guest is away, loading, in a menu or not being heard."""
        if not (self._guest and self.sender):
            return not self._stand_in
        is_quiet = self._clock() - self._guest.link.heard_at > HICCUP
        return is_quiet or self.wish.is_paused or self.wish.scene != self.sender.number or self.sender.is_far_ahead

    def say(self, **changes: object) -> None:
        """Change the Status that the guest sees."""
        self.status = replace(self.status, **changes)

    def begin(self, world: World) -> None:
        """A level. After each of its steps, call `show`."""
        self.end_level()
        self._world, self._boss = world, None
        self.say(place="game")
        if self._guest:
            self._start_sender(self._guest.link)
        elif self._stand_in:
            self.go_on_with_bot()

    def end_level(self) -> None:
        if self._guest and self.sender:
            self.sender.tell_the_rest(self._guest.link)
        self._world = self.sender = None
        self._orders = []

    def go_on_with_bot(self) -> None:
        """Until a guest comes."""
        if self._world and not self._guest:
            self._stand_in, self.sender = stand_in(self._world.level, self.guests_duck, answers=False), None

    def command(self) -> Command:
        """For the guest's duck. Call it once a tick."""
        if self._stand_in and self._world:
            return self._stand_in(self._world.frame)
        return self.sender.inbox.next() if self.sender else AT_REST

    def orders(self) -> list[Order]:
        """What the guest has asked for."""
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
        self.door.poll(now)
        if self.door.guest and self.door.guest is not self._guest:
            self._welcome(self.door.guest)
        if guest := self._guest:
            try:
                for message in guest.link.messages(now):
                    self._heed(_DECODER.decode(message))
            except MISFITS:
                guest.link.end(Trouble.NONSENSE)
            if trouble := guest.link.trouble:
                self.trouble, self.wish, self._guest, self.door.guest = trouble, Wish(), None, None
        self.send()

    def send(self) -> None:
        """`poll` does this too. Calling it straight after a step saves the guest a frame."""
        now = self._clock()
        if now - self._beat_at >= HEARTBEAT:
            self._beat_at = now
            for caller in (self.door.knock, None if self.sender else self._guest):
                if caller:
                    caller.link.toss(squeezed(Ticks(0, 0, 0, [], [])))
        if guest := self._guest:
            if self.status != self._told:
                self._told = self.status
                guest.link.tell(squeezed(self.status))
            if self.sender:
                self.sender.send(guest.link, now)
            guest.link.flush(now)

    def close(self, why: Trouble = Trouble.LEFT) -> None:
        self.end_level()
        self.door.close(why)

    def _welcome(self, guest: Caller) -> None:
        link, hello = guest
        self._guest, self.guest_name, self.wish = guest, presentable(hello.name), Wish()
        self._told = self._stand_in = self.trouble = None
        link.tell(squeezed(Welcome(self.door.name, self.door.ticket)))
        if self.sender and (hello.ticket, hello.scene) == (self._ticket, self.sender.number):
            self.sender.resume(hello.have)
        else:
            self._start_sender(link)

    def _start_sender(self, link: Link) -> None:
        if world := self._world:
            self._scenes, self._ticket = self._scenes + 1, self.door.ticket
            self.sender = FrameSender(self._scenes, world, self.guests_duck)
            link.tell(squeezed(self.sender.scene(self._boss if world.frame.chased else None)))

    def _heed(self, message: FromGuest) -> None:
        match message:
            case Wish():
                self.wish = message
            case Request(order) if self._world:
                self._orders = [*(other for other in self._orders if type(other) is not type(order)), order]
            case Pads() if self.sender and message.scene == self.sender.number:
                self.sender.hear(message)
