"""A sneezewort opens its mouth when it is tickled, and sneezes unless a big bubble gets there first."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.core.command import TICK, Vec, ticks
from game.core.frame import Subject
from game.core.geometry import apart, bearing
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.moves import UPRIGHT
from game.kinds.foam.sneezewort import (
    FACE_HEIGHT,
    ROOTED,
    SNEEZEWORT,
    STALK_RADIUS,
    SneezewortProperties,
    SneezewortState,
    SneezewortView,
)
from game.sim.duck.duck import Duck
from game.sim.things.foam.thicket import Thicket
from game.sim.things.thing import Thing
from game.sim.things.toys.tool import Tool

if TYPE_CHECKING:
    from game.sim.things.foam.wand import Wand

_TICKLING_TIME, _SNEEZING_TIME, _CORKED_TIME, _FLYING_TIME = 0.6, 1.2, 0.9, 2.0  # s
_BIG = 0.5  # share of a full bubble's air that corks it
_PETALS = 90.0  # px of radius
_GASP = 300.0  # px
_BLAST, _BLAST_SPEED = 520.0, 560.0  # px that a sneeze reaches, and px/s at which it sends a duck off
_ADVICE_TIME = ticks(4)

_SHUT = phrase("Its mouth is shut! Your friend must spray its nose first.")
_SMALL = phrase("Too small! Hold {spray} for a big bubble.")
_LATE = phrase("Bless you! Blow a bubble in while its mouth is open.")


class Sneezewort(Thing[SneezewortProperties, SneezewortState]):
    kind = SNEEZEWORT
    hub_height = FACE_HEIGHT

    state: SneezewortState = SneezewortState.DOZING
    tickle: float = 0.0
    is_wet: bool = False  # since its last tick
    corked_with: int = 0  # the wand
    advice: str = ""  # why the last try failed
    advised_until: int = 0

    def build(self) -> None:
        self.stand(STALK_RADIUS)

    @property
    def is_solid(self) -> bool:
        return self.state in ROOTED

    @property
    def is_busy(self) -> bool:
        return self.state not in (SneezewortState.DOZING, SneezewortState.GONE)

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 * (self.state in ROOTED)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.is_wet = True
        return False

    def take_bubble(self, wand: "Wand", air: float) -> bool:
        """Say whether the bubble has corked it."""
        if self.state != SneezewortState.GAPING or air < _BIG:
            self._advise(_SMALL if self.state == SneezewortState.GAPING else _SHUT)
            return False
        self.corked_with, self.advised_until = wand.id, 0
        self.become(SneezewortState.CORKED, _CORKED_TIME)
        return True

    def tick(self) -> None:
        is_wet, self.is_wet = self.is_wet, False
        if self.state == SneezewortState.DOZING:
            self.tickle = clamp(self.tickle + (1 if is_wet else -1) * TICK / _TICKLING_TIME)
            if self.tickle == 1:
                self._gasp()
        elif self.is_due and self.state == SneezewortState.GAPING:
            self._sneeze()
        elif self.is_due and self.state == SneezewortState.CORKED:
            self._take_off()
        elif self.is_due and self.is_busy:
            self.become(SneezewortState.GONE if self.state == SneezewortState.FLYING else SneezewortState.DOZING)
        if self.tub.tick < self.advised_until:
            self.world.hud.hint = self.advice
        for duck in self._ducks_in_the_blast() if self.state in ROOTED else ():
            self.world.hud.keep_in_view(duck.player, Subject(self.x, self.y, self.z, _PETALS, 2 * FACE_HEIGHT))

    def _gasp(self) -> None:
        """It sucks in the foam round it, so a bubble need not come by the same tunnel as the jet."""
        self.tickle = 0.0
        if self.advice == _SHUT:
            self.advised_until = 0
        self.become(SneezewortState.GAPING, self.properties.seconds)
        for thicket in self._thickets():
            thicket.melt_around(self.x, self.y, _GASP)

    def _sneeze(self) -> None:
        self.become(SneezewortState.SNEEZING, _SNEEZING_TIME)
        self._advise(_LATE)
        for duck in self._ducks_in_the_blast():
            away = bearing(self, duck)
            duck.vx, duck.vy = math.cos(away) * _BLAST_SPEED, math.sin(away) * _BLAST_SPEED
        for thicket in self._thickets():
            thicket.regrow_around(self.x, self.y, _BLAST)

    def _take_off(self) -> None:
        self.become(SneezewortState.FLYING, _FLYING_TIME)
        for thicket in self._thickets():
            thicket.uproot_around(self.x, self.y, self.properties.clears)
        if isinstance(wand := self.world.things.get(self.corked_with), Tool) and wand.holder:
            holder, partner = self.world.duck(wand.holder), self.world.duck(wand.holder.partner)
            if not (partner.tool or partner.burdened) and holder.state in UPRIGHT and partner.state in UPRIGHT:
                holder.tool = 0
                wand.pass_to(partner)
        self.story.run(self.properties.do)

    def _ducks_in_the_blast(self) -> Iterator[Duck]:
        return (duck for duck in self.world.ducks if apart(self, duck) < _BLAST and not duck.riding)

    def _thickets(self) -> list[Thicket]:
        return [thing for thing in self.world.things.awake if isinstance(thing, Thicket)]

    def _advise(self, advice: str) -> None:
        self.advice, self.advised_until = advice, self.tub.tick + _ADVICE_TIME

    def view(self) -> SneezewortView:
        return SneezewortView(*self.common(), tickle=self.tickle)
