"""A net is a switch that keeps the first empty bubble to reach it."""

from game.kinds.foam.net import NET, NetProperties, NetView
from game.sim.things.switches.switch import Switch

_DRAUGHT = 1500.0  # px: it must be awake for a bubble that is carried to it from afar


class Net(Switch[NetProperties]):
    kind = NET
    is_buoyant = True

    @property
    def notice_radius(self) -> float:
        return _DRAUGHT

    def view(self) -> NetView:
        return NetView(*self.common())
