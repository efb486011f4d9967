"""A switch for the bubbles of a `wand`."""

from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

MOUTH_HEIGHT = 240.0  # px above its foot, which is where a draught carries bubbles

_FURTHEST = 3000.0  # px: draughts may carry a bubble a long way, and round corners


class NetProperties(SwitchProperties, frozen=True, kw_only=True):
    """A butterfly net on a pole: a switch that an empty bubble turns on for good, from the wand or on a draught."""

    def role(self, tables: Tables) -> Role:
        return Role(reach=_FURTHEST, wanted="maybe", repeats=False)


class NetView(SwitchView, frozen=True):
    pass


NET = Kind("net", SwitchState, properties=NetProperties, view=NetView, done_in=(SwitchState.ON,))
