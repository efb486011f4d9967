"""A prop is a decoration. It is solid if its look has a radius in the props table."""

from game.core.events import Poke
from game.kinds.kind import Still
from game.kinds.scenery.prop import PROP, PropProperties, PropView
from game.sim.reactions.state import Responder
from game.sim.things.thing import Thing


class Prop(Thing[PropProperties, Still]):
    kind = PROP
    stays_where_left = True
    is_responsive = True

    was_poked: bool = False

    def build(self) -> None:
        if radius := self.tub.tables.props[self.properties.look].radius:
            self.stand(radius)

    @property
    def responder(self) -> Responder | None:
        return Responder(self.properties.look, self.tub.tables.props[self.properties.look].reacts)

    def poked(self, poke: Poke) -> None:
        if not self.was_poked and self.properties.on in ("any", poke):
            self.was_poked = True
            self.story.run(self.properties.do)

    def view(self) -> PropView:
        return PropView(*self.common(), look=self.properties.look)
