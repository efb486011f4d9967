"""A place on a `course` at which a boat's crew change seats."""

from game.content.properties import Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class EddyProperties(Properties, frozen=True, kw_only=True):
    """A swirl that spins a passing boat round, so that helm and gunner change places."""


class EddyView(ThingView, frozen=True):
    state: Still


EDDY = Kind("eddy", Still, properties=EddyProperties, view=EddyView)
