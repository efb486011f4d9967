"""A float drifts on the water, and ducks push it or ride on it."""

from msgspec import field

from game.core.command import Vec
from game.core.geometry import apart
from game.kinds.toys.float import FLOAT, FloatProperties, FloatView
from game.sim.duck.duck import Duck
from game.sim.things.games.squeezing import Squeeze
from game.sim.things.toys.adrift import Adrift


class Float(Adrift[FloatProperties]):
    kind = FLOAT

    squeeze: Squeeze = field(default_factory=Squeeze)

    def build(self) -> None:
        self.set_afloat(self.properties.look, steady=self.properties.steady)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if duck.rivalry and (escape := self.squeeze.press(duck, way, self)):
            self.body.velocity = escape
        return super().sprayed(duck, way)

    def _is_kept_by(self, duck: Duck) -> bool:
        partner = self.world.duck(duck.player.partner)
        is_behind = apart(self.placed, partner) < apart(self, partner)
        return super()._is_kept_by(duck) and not (is_behind and 0 < self.properties.maroons < apart(self, partner))

    def view(self) -> FloatView:
        return FloatView(*self.common(), look=self.look)
