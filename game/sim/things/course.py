"""A boat's course, and the places along it that change how the boat goes."""

import math
from typing import Annotated, TypeVar

from msgspec import Meta

from game.command import TICK
from game.content.boating import CourseProperties, RapidsProperties, WaterfallProperties, curve_of
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.sim.things.thing import Thing

P = TypeVar("P", bound=Properties, covariant=True)

_NIGHTFALL = 4.0  # s


class Stretch(Thing[P]):
    """Something drawn all over its outline, and so to be watched from anywhere near that."""

    amount: float = 1.0

    def build(self) -> None:
        left, top, right, bottom = self.placed.outline.bounds
        self.radius = math.hypot(max(self.x - left, right - self.x), max(self.y - top, bottom - self.y))


class Course(Stretch[CourseProperties]):
    declaration = CourseProperties

    def build(self) -> None:
        super().build()
        self.curve, self.radius = curve_of(self.placed), self.radius + self.properties.width


class Rapids(Stretch[RapidsProperties]):
    declaration = RapidsProperties


class Waterfall(Stretch[WaterfallProperties]):
    declaration = WaterfallProperties


class GloomProperties(Properties, frozen=True, kw_only=True):
    """Darkness, in which only the ducks, a cannon's lamp and lit targets show the way."""

    form = "area"
    darkness: Annotated[float, Meta(gt=0, le=1)] = 1.0


class Gloom(Stretch[GloomProperties]):
    """Its amount is how dark it is. One whose `when` comes to hold during play falls slowly."""

    declaration = GloomProperties

    def appear(self) -> None:
        self.amount = 0.0 if self.tub.tick else self.properties.darkness

    @property
    def is_busy(self) -> bool:
        return self.amount != self.properties.darkness

    def tick(self) -> None:
        self.amount = min(self.properties.darkness, self.amount + TICK / _NIGHTFALL)


class LandingProperties(Properties, frozen=True, kw_only=True):
    """Where a boat puts its crew ashore, and waits on its course nearby to take them on."""

    needs: Conditions = Conditions()  # before anyone can board
    do: Effects = Effects()  # when the boat first ties up
    onward: Effects = Effects()  # when it first casts off

    def role(self, tables: Tables) -> Role:
        return Role(reach=300, repeats=False)


class Landing(Thing[LandingProperties]):
    """Its states are still, reached and left. Reaching it counts as a checkpoint."""

    declaration = LandingProperties
    is_visible = False

    def reach(self) -> None:
        if self.state == "still":
            self.state = "reached"
            self.story.run(self.properties.do)

    def leave(self) -> None:
        self.reach()
        if self.state == "reached":
            self.state = "left"
            self.story.run(self.properties.onward)


class EddyProperties(Properties, frozen=True, kw_only=True):
    """A swirl that spins a passing boat round, so that helm and gunner change places."""


class Eddy(Thing[EddyProperties]):
    declaration = EddyProperties

    def build(self) -> None:
        self.radius = 280.0


class RampProperties(Properties, frozen=True, kw_only=True):
    """Throws a boat into the air: further, the faster it comes."""

    height: Distance = 190.0  # px


class Ramp(Thing[RampProperties]):
    """It faces along the course of the boat that passes it."""

    declaration = RampProperties

    def build(self) -> None:
        self.radius = 90.0


KINDS = {
    "course": Course,
    "landing": Landing,
    "eddy": Eddy,
    "ramp": Ramp,
    "rapids": Rapids,
    "waterfall": Waterfall,
    "gloom": Gloom,
}
