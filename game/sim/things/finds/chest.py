"""A chest opens on Interact, and counts as a secret found."""

from game.content.rules import Add
from game.kinds.finds.chest import CHEST, CHEST_RADIUS, ChestProperties, ChestState
from game.sim.things.thing import Tag, Thing


class Chest(Thing[ChestProperties, ChestState]):
    kind = CHEST
    tag = Tag.OPEN

    state: ChestState = ChestState.CLOSED

    def build(self) -> None:
        self.stand(CHEST_RADIUS)

    def open(self) -> None:
        self.become(ChestState.OPEN)
        self.story.apply(Add("secrets", 1))
        self.story.run(self.properties.do)
