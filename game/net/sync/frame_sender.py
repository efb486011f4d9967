"""Sends one level's ticks from the host to one guest."""

import copy

from msgspec.structs import replace

from game.bots.online_pair import Cue
from game.content.level import Level
from game.content.maps.loading import chapters, find_level
from game.content.tables import OWN_TABLES, load_tables
from game.core.command import AT_REST, Player, ticks
from game.core.events import BossHealth
from game.net.messages import LevelStart, Pads, unpacked
from game.net.sync.command_queue import CommandQueue
from game.net.sync.nearby_solids import SolidDescriber
from game.net.sync.prediction import is_held
from game.net.sync.ticks import Tick, TickWriter, compressed
from game.net.transport.link import HEARTBEAT, LARGEST_DATAGRAM, Link
from game.recording.plain_data import plain
from game.sim.duck.duck import Duck
from game.sim.duck.trail import Trail
from game.sim.story.prompts import PromptRegistry
from game.sim.world import World

_EVERY = 2  # ticks to a datagram
# Each datagram repeats the two before it. A busy one repeats fewer, to keep the rate down.
_ROOM_FOR_REPEATS = {2: 650, 1: LARGEST_DATAGRAM, 0: LARGEST_DATAGRAM}  # bytes
_OVERTAKEN = 10  # ticks by which a gap is too old to be a datagram running late
_MOST_UNCONFIRMED = ticks(3)


class FrameSender:
    """Datagrams carry the ticks promptly. The stream carries any that are too large, or were lost every time."""

    def __init__(self, number: int, world: World, duck: Player) -> None:
        self.number = number
        self.commands = CommandQueue()
        self.turn_done = 0
        self._world, self._duck = world, duck
        self._describer = SolidDescriber()
        self._writer = TickWriter(self._tick(None))
        self._sent = self._sent_reliably = 0  # how many ticks have gone each way
        self._sent_at = 0.0
        self._has_gap = False

    @property
    def backlog(self) -> int:
        return self._writer.count - self._writer.confirmed

    @property
    def is_far_ahead(self) -> bool:
        return self.backlog > _MOST_UNCONFIRMED

    def level_start(self, boss: BossHealth | None) -> LevelStart:
        level = self._world.level
        return LevelStart(
            self.number, level.name if _is_chapter(level) else _whole(level), self._duck, self._writer.key, boss
        )

    def add(self, cue: Cue | None) -> None:
        """Adds the tick that the world has just run."""
        self._writer.add(self._tick(cue))

    def hear(self, pads: Pads) -> None:
        self.commands.add(pads.first, unpacked(pads.commands))
        self._writer.confirm(pads.have)
        self.turn_done = max(self.turn_done, pads.turn_done)
        self._has_gap |= (
            pads.have >= self._sent_reliably and pads.have == self._writer.confirmed < pads.newest - _OVERTAKEN
        )

    def resume(self, have: int) -> None:
        """Goes on over a new link. What the old one's stream held is gone."""
        self._writer.confirm(have)
        self._sent_reliably, self._has_gap = 0, True

    def send(self, link: Link, now: float) -> None:
        count = self._writer.count
        if self._has_gap or (count == self._sent and self.backlog and now - self._sent_at >= HEARTBEAT):
            self.send_backlog(link)
        if count - self._sent >= _EVERY or now - self._sent_at >= HEARTBEAT:
            for repeats, room in _ROOM_FOR_REPEATS.items():
                if len(message := self._since(self._sent - repeats * _EVERY)) <= room:
                    link.send_datagram(message)
                    break
            else:
                link.send_reliably(message)
            self._sent, self._sent_at = count, now

    def send_backlog(self, link: Link) -> None:
        if self._sent_reliably < self._writer.count:
            link.send_reliably(self._since(self._sent_reliably))
        self._sent_reliably, self._has_gap = self._writer.count, False

    def _since(self, first: int) -> bytes:
        return compressed(self._writer.since(first, self.number, self.commands.heard))

    def _tick(self, cue: Cue | None) -> Tick:
        duck = self._world.duck(self._duck)
        blocks = {} if is_held(duck, self._world) else self._describer.around(duck, self._world.tub)
        return Tick(self._world.frame, _for_moving(duck), blocks, self.commands.played, cue)


def _for_moving(duck: Duck) -> Duck:
    """Returns a copy with only what its own move depends on. The guest knows its own Commands."""
    angler = duck.angler and replace(duck.angler, visitors=[], struggle=copy.copy(duck.angler.struggle))
    return replace(
        duck,
        command=AT_REST,
        earlier=AT_REST,
        angler=angler,
        stream=None,
        near_npcs=[],
        prompts=PromptRegistry(),
        flock=[],
        trail=Trail(),
    )


def _is_chapter(level: Level) -> bool:
    return level.name in chapters() and level.path == find_level(level.name)


def _whole(level: Level) -> dict[str, object]:
    """Returns the level as plain data, less the tables that the guest has, and its dialogue, which the host keeps."""
    data, stock = plain(level), load_tables()
    data["tables"] = {
        name: data["tables"][name] for name in OWN_TABLES if getattr(level.tables, name) != getattr(stock, name)
    }
    return {name: part for name, part in data.items() if name not in ("graphs", "path", "sources")}
