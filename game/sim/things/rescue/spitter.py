"""What the great drain and a clog share: lumps of mud, spat at each duck in turn."""

from typing import TypeVar

from msgspec import Struct, field

from game.content.properties import Properties
from game.core.command import Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import Mark, State, ThingView
from game.core.geometry import apart, on_arc
from game.kinds.dog.attacks import SPIT
from game.kinds.rescue.great_drain import MUD_LUMP, SPLAT_RADIUS, MudLumpEvent, MudLumpState, MudLumpView
from game.kinds.water.plug import PLUG
from game.sim.duck.duck import Duck
from game.sim.things.foam.wand import Wand
from game.sim.things.thing import Thing

_ARC = 420.0  # px
_GRACE = 2.5  # s before the first lump

P = TypeVar("P", bound=Properties)
S = TypeVar("S", bound=State)


class Lump(Struct):
    """Mud on its way to a place."""

    x: float
    y: float
    since: int
    until: int
    is_for_dozer: bool = False


class Spitter(Thing[P, S]):
    is_buoyant = True
    has_parts = True

    lumps: list[Lump] = field(default_factory=list)
    next_spit: int = 0
    victim: Player = Player.DUSTIN

    @property
    def flight_time(self) -> float:
        """The seconds for which a lump is in the air."""
        raise NotImplementedError

    def appear(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.lumps, self.next_spit = [], self.tub.tick + ticks(_GRACE)

    def keep_spitting(self, every: float, reach: float) -> None:
        """Take one tick's turn. With 0 seconds for `every`, only the lumps that are in the air fly on."""
        if every and self.tub.tick >= self.next_spit:
            self.next_spit = self.tub.tick + ticks(every)
            self._spit_at_a_duck(reach)
        for lump in self.lumps.copy():
            if self.tub.tick >= lump.until:
                self._land(lump)
            elif not lump.is_for_dozer:
                warning = self._share_flown(lump)
                self.world.hud.marks.append(Mark(SPIT.name, lump.x, lump.y, SPLAT_RADIUS, warning, False, z=self.z))

    def spit(self, at: Vec, *, is_for_dozer: bool = False) -> Lump:
        lump = Lump(*at, self.tub.tick, self.tub.tick + ticks(self.flight_time), is_for_dozer)
        self.lumps.append(lump)
        self._announce(lump, MudLumpState.FLYING, (self.x, self.y))
        return lump

    def _spit_at_a_duck(self, reach: float) -> None:
        ducks = self.world.duck(self.victim.partner), self.world.duck(self.victim)
        if duck := next((duck for duck in ducks if apart(self, duck) < reach and self._can_dodge(duck)), None):
            self.victim, lead = duck.player, self.flight_time / 2
            self.spit((duck.x + duck.drift[0] * lead, duck.y + duck.drift[1] * lead))

    def _can_dodge(self, duck: Duck) -> bool:
        seat = self.world.things.get(duck.riding)
        return not (seat and seat.kind is PLUG) and not duck.shield

    def _land(self, lump: Lump) -> None:
        self.lumps.remove(lump)
        self._announce(lump, MudLumpEvent.SPLAT, (lump.x, lump.y))
        for duck in self.world.ducks:
            if lump.is_for_dozer or apart(lump, duck) > SPLAT_RADIUS or duck.is_shielded:
                continue
            if isinstance(self.world.things.get(duck.riding), Wand):
                self.world.dismount(duck)
            else:
                self.world.hit(duck, SPIT.name)

    def _announce(self, lump: Lump, state: str, at: Vec) -> None:
        self.tub.events.append(ThingChanged(self._id_of(lump), MUD_LUMP.name, state, *at, self.z))

    def _id_of(self, lump: Lump) -> int:
        return self.part_id(2 * lump.since + lump.is_for_dozer)

    def _share_flown(self, lump: Lump) -> float:
        return min(1.0, (self.tub.tick - lump.since) / (lump.until - lump.since))

    def parts(self) -> list[ThingView]:
        start = self.x, self.y, self.z
        return [
            MudLumpView(
                self._id_of(lump),
                *on_arc(start, (lump.x, lump.y, self.z + 120 * lump.is_for_dozer), _ARC, self._share_flown(lump)),
                MudLumpState.FLYING,
                lump.since,
                lump.until,
            )
            for lump in self.lumps
        ]
