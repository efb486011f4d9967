"""A toy box opens on Interact, and its game is found."""

from game.content.rules import Set
from game.core.i18n import phrase
from game.kinds.finds.toy_box import TOY_BOX, TOY_BOX_RADIUS, ToyBoxProperties, ToyBoxState
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing


class ToyBox(Thing[ToyBoxProperties, ToyBoxState]):
    kind = TOY_BOX
    tag = Tag.WORK
    is_responsive = True
    verb = phrase("Unwrap")

    state: ToyBoxState = ToyBoxState.WRAPPED

    def build(self) -> None:
        self.stand(TOY_BOX_RADIUS)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state == ToyBoxState.WRAPPED

    def work(self, duck: Duck) -> None:
        self.become(ToyBoxState.OPEN)
        self.story.apply(Set(self.tub.tables.games[self.properties.game].variable, 1))
        self.story.run(self.properties.do)
