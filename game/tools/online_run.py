"""A bot plays one side of an online game, with no window."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from game.bots.online_pair import GuestBot, HostBot
from game.bots.partner.bot import Partner
from game.core.command import AT_REST, TICK, Button, Command, Player, ticks
from game.core.frame import Frame
from game.net.errors import OnlineError, Trouble
from game.net.guest import Guest
from game.net.host import Host
from game.net.sync.replica import Replica
from game.recording.plain_data import MISFITS
from game.sim.world import World

_PATIENCE = ticks(300)  # on one leg of the route
_WAITS_FOR = ticks(120)  # for the other side to come back
_LINGER = ticks(5)  # for the last tick to be confirmed
_LONGEST_STALL = 0.25  # s that are caught up with


class Side(Protocol):
    def tick(self) -> bool:
        """Call it 60 times a second until it returns False. Raises OnlineError if the level cannot be finished."""


def in_real_time(side: Side) -> None:
    due = time.monotonic()
    while side.tick():
        now = time.monotonic()
        due = max(due + TICK, now - _LONGEST_STALL)
        time.sleep(max(0.0, due - now))


class BotHost:
    """A bot host, which plays Dustin and begins as soon as a guest has loaded the level."""

    def __init__(self, host: Host, world: World, on_frame: Callable[[Frame], None]) -> None:
        self._host, self._world, self._on_frame = host, world, on_frame
        self._bot = HostBot(world.level, Player.DUSTIN)
        self._partner: Partner | None = None
        self._leg = self._leg_began = self._waited = 0
        host.say(duck=Player.DUSTIN)
        host.begin(world)

    def tick(self) -> bool:
        host, frame = self._host, self._world.frame
        host.poll()
        if frame.complete:
            self._waited += 1
            return bool(host.has_guest and host.sender and host.sender.backlog and self._waited < _LINGER)
        self._waited = self._waited + 1 if frame.tick and not host.has_guest else 0
        if self._waited > _WAITS_FOR:
            raise OnlineError("The guest has gone, and has not come back.")
        if not host.must_wait:
            self._step(frame)
        return True

    def _step(self, frame: Frame) -> None:
        host, cue = self._host, None
        assert host.listener.guest and host.sender
        if host.listener.guest.hello.is_bot:
            command, cue = self._bot.play(frame, host.sender.turn_done)
            if self._bot.leg > self._leg:
                self._leg, self._leg_began = self._bot.leg, frame.tick
            if frame.tick - self._leg_began > _PATIENCE:
                raise OnlineError(f"{self._world.level.name}: the bots are stuck at leg {self._leg + 1} of the route.")
        else:
            self._partner = self._partner or Partner(self._world.level, Player.DUSTIN, answers=True)
            command = self._partner.command(frame)
        frame = self._world.step((command, host.command()), host.orders())
        host.show(frame, cue)
        host.send()
        self._on_frame(frame)


class BotGuest:
    """A bot guest, which takes whichever duck the host leaves."""

    def __init__(self, guest: Guest, on_frame: Callable[[Frame], None]) -> None:
        self.replica: Replica | None = None
        self._guest, self._on_frame = guest, on_frame
        self._loading: Future[tuple[World, GuestBot]] | None = None
        self._partner: Partner | None = None
        self._pressed = 0  # the Command with which it last pressed Interact
        self._waited = 0

    def tick(self) -> bool:
        guest = self._guest
        guest.poll()
        guest.say(duck=guest.status.duck and guest.status.duck.partner)
        try:
            if self.replica and (guest.trouble or guest.replica is not self.replica):
                self._log(self.replica.catch_up())
            if not (self._is_complete or guest.trouble):
                self._go_on()
        except MISFITS as error:
            raise OnlineError(f"{Trouble.NONSENSE.text} ({error!r})") from error
        self._waited = self._waited + 1 if guest.is_cut_off else 0
        if not self._is_complete and (guest.trouble or self._waited > _WAITS_FOR):
            raise OnlineError((guest.trouble or Trouble.SILENCE).text)
        return not self._is_complete

    @property
    def _is_complete(self) -> bool:
        return self.replica is not None and self.replica.tick.frame.complete

    def _go_on(self) -> None:
        guest = self._guest
        if guest.replica and guest.replica is not self.replica:
            self.replica, self._partner, self._pressed = guest.replica, None, 0
            loader = ThreadPoolExecutor(1, "loader")  # or the host would hear nothing for as long as it takes
            self._loading = loader.submit(_load, guest.replica)
            loader.shutdown(wait=False)
        if (replica := self.replica) and self._loading and self._loading.done():
            guest.say(level_number=replica.start.number)
            if guest.is_in and not guest.status.is_paused:
                self._log(replica.step(self._command(replica, *self._loading.result())))
                guest.send()

    def _command(self, replica: Replica, world: World, bot: GuestBot) -> Command:
        """Return the bot's Command. After Interact it waits for the result, or it would pick a thing up and put it down
        again.
        """
        if replica.tick.played < self._pressed or replica.is_stalled or not replica.have:
            return AT_REST
        frame = replica.frame
        if cue := replica.tick.cue:
            command = bot.play(frame, cue)
            self._guest.turn_done = bot.turn_done
        else:
            self._partner = self._partner or Partner(world.level, replica.start.duck, answers=True)
            command = self._partner.command(frame)
        if command.holds(Button.INTERACT):
            self._pressed = replica.given + 1
        return command

    def _log(self, frames: list[Frame]) -> None:
        for frame in frames:
            self._on_frame(frame)


def _load(replica: Replica) -> tuple[World, GuestBot]:
    world = replica.load()
    return world, GuestBot(world.level, replica.start.duck, replica.frame)
