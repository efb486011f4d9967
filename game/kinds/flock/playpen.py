"""A ring in which the ducklings wait out a busy moment."""

from game.content.properties import Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

PLAYPEN_RADIUS = 110.0  # px


class PlaypenProperties(Properties, frozen=True, kw_only=True):
    """While it is there, both flocks wait in it, so that they do not crowd the ducks. Give it a `when`: they go back to
    their ducks once that fails.
    """


class PlaypenView(ThingView, frozen=True):
    state: Still


PLAYPEN = Kind("playpen", Still, properties=PlaypenProperties, view=PlaypenView)
