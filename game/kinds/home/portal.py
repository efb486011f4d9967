"""A plinth whose ornament leads to a screen, a chapter or a game."""

from enum import auto
from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.events import Destination
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

PORTAL_RADIUS = 64.0  # px


class PortalProperties(Properties, frozen=True, kw_only=True):
    """A plinth at which Interact opens a screen. On [the Shelf](shelf.md) it can also start a chapter or a game."""

    opens: Destination = "dressing_up"  # where it leads
    chapter: str = ""  # the chapter that it opens
    game: Annotated[str, KeyOf("games")] = "polo"  # the game that it opens
    text: str = ""  # what Interact is called. With none, the screen's or the game's own name
    picture: str = "shelf/wardrobe"  # the [sprite](art.md) that stands on it
    needs: Conditions = Conditions()  # until this holds, it is a wrapped box

    def role(self, tables: Tables) -> Role:
        reach = PORTAL_RADIUS + tables.tuning.talk.reach
        return Role(worked_by="standing", reach=reach, wanted="maybe", radius=PORTAL_RADIUS, solid="yes")


class PortalState(State):
    RESTING = auto()
    USED = auto()
    RATTLED = auto()


class PortalView(ThingView, frozen=True):
    state: PortalState
    is_wrapped: bool = False


PORTAL = Kind("portal", PortalState, properties=PortalProperties, view=PortalView, obstacle_in=tuple(PortalState))
