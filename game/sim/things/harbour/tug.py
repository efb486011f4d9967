"""The rules of the class `tug`."""

from game.kinds.harbour.tug import TUG, TugProperties, TugView
from game.sim.things.harbour.craft import Craft


class Tug(Craft[TugProperties]):
    kind = TUG

    def view(self) -> TugView:
        return TugView(*self.common(), look=self.look)
