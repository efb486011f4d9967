"""A tug is a tin boat, which spray pushes or the magnet pulls into its berth."""

from game.kinds.harbour.tug import TUG, TugProperties, TugView
from game.sim.things.harbour.craft import Craft


class Tug(Craft[TugProperties]):
    kind = TUG

    def view(self) -> TugView:
        return TugView(*self.common(), look=self.look)
