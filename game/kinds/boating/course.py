"""The line that a `boat` follows."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Pace, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

HOP_HEIGHT = 84.0


class CourseProperties(Properties, frozen=True, kw_only=True):
    """The way a boat goes, from the line's first point to its last, smoothed into a spline."""

    form = "path"
    speed: Pace = 300.0  # px/s of the current that carries the boat
    width: Annotated[float, Meta(ge=200, le=900)] = 620.0  # px across, within which the boat can be steered

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.width / 2, roam=self.width / 2, lift=2 * HOP_HEIGHT)


class CourseView(ThingView, frozen=True):
    state: Still


COURSE = Kind("course", Still, properties=CourseProperties, view=CourseView)
