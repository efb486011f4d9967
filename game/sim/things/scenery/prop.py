"""A prop is a decoration. It is solid if its look has a radius in the props table."""

from game.kinds.kind import Still
from game.kinds.scenery.prop import PROP, PropProperties, PropView
from game.sim.things.thing import Thing


class Prop(Thing[PropProperties, Still]):
    kind = PROP
    stays_where_left = True

    def build(self) -> None:
        if radius := self.tub.tables.props[self.properties.look].radius:
            self.stand(radius)

    def view(self) -> PropView:
        return PropView(*self.common(), look=self.properties.look)
