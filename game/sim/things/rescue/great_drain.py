"""The great drain is a whirlpool that spits mud."""

from msgspec import Struct, field

from game.core.command import Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import Mark, ThingView
from game.core.geometry import apart, on_arc
from game.kinds.dog.attacks import SPIT
from game.kinds.kind import Still
from game.kinds.rescue.great_drain import (
    GREAT_DRAIN,
    MUD_LUMP,
    SPLAT_RADIUS,
    GreatDrainProperties,
    GreatDrainView,
    MudLumpEvent,
    MudLumpState,
    MudLumpView,
)
from game.kinds.water.plug import PLUG
from game.sim.duck.duck import Duck
from game.sim.things.foam.wand import Wand
from game.sim.things.thing import Thing
from game.sim.things.water.whirlpool import swallow_ducks, swirling_water

_ARC = 420.0  # px
_GRACE = 2.5  # s before the first lump
_REACH = 1.5  # of its radius


class Lump(Struct):
    """Mud on its way to a place."""

    x: float
    y: float
    since: int
    until: int
    is_for_dozer: bool = False


class GreatDrain(Thing[GreatDrainProperties, Still]):
    kind = GREAT_DRAIN
    is_buoyant = True
    has_parts = True

    lumps: list[Lump] = field(default_factory=list)
    next_spit: int = 0
    victim: Player = Player.DUSTIN

    def build(self) -> None:
        self.radius = self.properties.radius
        self.solid = self.tub.post((self.x, self.y), self.radius, swirling_water(self.id, self, self.properties))

    def appear(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.lumps, self.next_spit = [], self.tub.tick + ticks(_GRACE)

    def tick(self) -> None:
        swallow_ducks(self.world, self, self.properties.eye)
        if self.properties.spits and self.tub.tick >= self.next_spit:
            self.next_spit = self.tub.tick + ticks(self.properties.spits)
            self._spit_at_a_duck()
        for lump in self.lumps.copy():
            if self.tub.tick >= lump.until:
                self._land(lump)
            elif not lump.is_for_dozer:
                warning = self._share_flown(lump)
                self.world.hud.marks.append(Mark(SPIT.name, lump.x, lump.y, SPLAT_RADIUS, warning, False, z=self.z))

    def spit(self, at: Vec, *, is_for_dozer: bool = False) -> Lump:
        lump = Lump(*at, self.tub.tick, self.tub.tick + ticks(self.properties.warning), is_for_dozer)
        self.lumps.append(lump)
        self._announce(lump, MudLumpState.FLYING, (self.x, self.y))
        return lump

    def _spit_at_a_duck(self) -> None:
        ducks = self.world.duck(self.victim.partner), self.world.duck(self.victim)
        if duck := next(filter(self._can_dodge, ducks), None):
            self.victim, lead = duck.player, self.properties.warning / 2
            self.spit((duck.x + duck.drift[0] * lead, duck.y + duck.drift[1] * lead))

    def _can_dodge(self, duck: Duck) -> bool:
        seat = self.world.things.get(duck.riding)
        return apart(self, duck) < self.radius * _REACH and not (seat and seat.kind is PLUG) and not duck.shield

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

    def view(self) -> GreatDrainView:
        about = self.properties
        return GreatDrainView(*self.common(), eye=min(about.eye, self.radius), swirl=about.swirl, has_ball=about.ball)
