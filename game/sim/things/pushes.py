"""Three things that push a duck about, each with a move of its own for an answer, and paw prints, which do nothing."""

import math
from typing import Annotated, TypeVar

from msgspec import Meta

from game.command import TICK
from game.content.boating import curve_of
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.moves import MoveState
from game.plane import along, apart, bearing
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.things.flows import Speed
from game.sim.things.thing import Thing

_STREAMLINED = frozenset({MoveState.POUND_FLIPPING, MoveState.POUNDING, MoveState.DIVING, MoveState.KNOCKED_OUT})
_JET_REACH = 44.0  # px either side of a fountain's line
_THROW = 420.0  # px/s


class FanProperties(Properties, frozen=True, kw_only=True):
    """A clockwork fan. It carries a duck that jumps or flutters in its breeze, and a dive cuts through it."""

    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0  # degrees clockwise from east, on top of its rotation
    reach: Distance = 700.0
    width: Distance = 400.0
    speed: Speed = 240.0
    blows: Conditions = Conditions()

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=self.width,
            needs=self.blows,
            lift=tables.tuning.air.jump_height,
            roam=self.reach,
        )


class Fan(Thing[FanProperties]):
    """It is off or on, and its amount says the same."""

    declaration = FanProperties
    sways = True

    state: str = "off"

    def build(self) -> None:
        self.stand(40)
        self.angle, self.radius = self.placed.angle + math.radians(self.properties.heading), self.properties.reach

    def tick(self) -> None:
        if (state := "on" if self.story.holds(self.properties.blows) else "off") != self.state:
            self.amount = float(state == "on")
            self.become(state)
        for duck in self.world.ducks:
            self.sway(duck)

    def sway(self, duck: Duck) -> None:
        if self.amount and not duck.grounded and duck.state not in _STREAMLINED and self._reaches(duck):
            shift(duck, self.tub, *along(duck, self.angle, self.properties.speed * TICK))

    def _reaches(self, duck: Duck) -> bool:
        distance, off = apart(self, duck), bearing(self, duck) - self.angle
        return 0 < distance * math.cos(off) < self.radius and abs(distance * math.sin(off)) < self.properties.width / 2


class LineProperties(Properties, frozen=True, kw_only=True):
    form = "path"


class PawPrintsProperties(LineProperties, frozen=True, kw_only=True):
    """A trail of muddy prints, which is only to be looked at."""


class SlideProperties(LineProperties, frozen=True, kw_only=True):
    """Running suds that carry a duck along this line, wherever it lies on soap."""

    width: Distance = 320.0
    speed: Speed = 280.0  # on top of the duck's own


class FountainProperties(LineProperties, frozen=True, kw_only=True):
    """A row of jets along this line, which throws back any duck that is not rolling."""


P = TypeVar("P", bound=LineProperties)


class Line(Thing[P]):
    def build(self) -> None:
        self.line = curve_of(self.placed)
        self.radius = math.hypot(self.placed.width, self.placed.height) / 2


class PawPrints(Line[PawPrintsProperties]):
    declaration = PawPrintsProperties


class Slide(Line[SlideProperties]):
    declaration = SlideProperties
    sways = True

    def tick(self) -> None:
        for duck in self.world.ducks:
            self.sway(duck)

    def sway(self, duck: Duck) -> None:
        material = self.tub.tables.materials.get(duck.ground)
        if material and material.slippery:
            distance, aside = self.line.locate(duck.x, duck.y)
            if 0 < distance < self.line.length and abs(aside) < self.properties.width / 2:
                shift(duck, self.tub, *along(duck, self.line.heading(distance), self.properties.speed * TICK))


class Fountain(Line[FountainProperties]):
    """It throws a duck to the nearer side, so a roll that gets half way gets through."""

    declaration = FountainProperties
    sways = True

    def tick(self) -> None:
        for duck in self.world.ducks:
            if self._throw(duck) and self.is_due:
                self.become("splashing", 0.3)

    def sway(self, duck: Duck) -> None:
        self._throw(duck)

    def _throw(self, duck: Duck) -> bool:
        if duck.state is MoveState.DODGING or apart(self, duck) >= self.radius + _JET_REACH:
            return False
        distance, aside = self.line.locate(duck.x, duck.y)
        if is_hit := abs(aside) < _JET_REACH:
            away = self.line.heading(distance) + math.copysign(math.pi / 2, aside)
            duck.vx, duck.vy = math.cos(away) * _THROW, math.sin(away) * _THROW
        return is_hit


KINDS = {"fan": Fan, "slide": Slide, "fountain": Fountain, "paw_prints": PawPrints}
