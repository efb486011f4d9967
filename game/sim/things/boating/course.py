"""A course is the line that a boat follows."""

from game.content.spline import curve_of
from game.kinds.boating.course import COURSE, CourseProperties
from game.sim.things.scenery.stretch import AreaThing


class Course(AreaThing[CourseProperties]):
    kind = COURSE

    def build(self) -> None:
        super().build()
        self.curve, self.radius = curve_of(self.placed), self.radius + self.properties.width
