"""A chest opens on Interact, and counts as a secret found. It shows its prize, and then puts it on the finder."""

from game.content.rules import Add
from game.core.command import Player
from game.core.deeds import Deed
from game.core.events import EffectPlayed, SoundPlayed
from game.kinds.finds.chest import CHEST, CHEST_RADIUS, SHOW_TIME, ChestProperties, ChestState, ChestView, prizes_in
from game.sim.belongings import dress, win
from game.sim.deeds import credit
from game.sim.things.thing import Tag, Thing

_HEAD = 60.0  # px above a duck


class Chest(Thing[ChestProperties, ChestState]):
    kind = CHEST
    tag = Tag.OPEN
    is_responsive = True
    plays_in_scenes = True

    state: ChestState = ChestState.CLOSED
    finder: Player | None = None  # until the prize is on that duck

    def build(self) -> None:
        self.stand(CHEST_RADIUS)
        self.prize = prizes_in(self.world.level)[self.id]

    @property
    def is_busy(self) -> bool:
        return self.finder is not None

    def open(self, finder: Player | None) -> None:
        """`finder` is None if a character opens it."""
        self.become(ChestState.OPEN, SHOW_TIME)
        self.story.apply(Add("secrets", 1))
        self.story.run(self.properties.do)
        if finder:
            credit(finder, Deed.CHEST, self.world)
        if self.prize:
            self.finder = finder
            win(self.prize, self.world)

    def tick(self) -> None:
        if self.is_due:
            self._hand_over()

    def vanish(self) -> None:
        self._hand_over()

    def view(self) -> ChestView:
        return ChestView(*self.common(), prize=self.prize, finder=self.finder)

    def _hand_over(self) -> None:
        if self.finder:
            dress(self.finder, (*self.story.belongings.outfit(self.finder), self.prize), self.world)
            duck, self.finder = self.world.duck(self.finder), None
            self.tub.events += EffectPlayed("sparkles", duck.x, duck.y, duck.z + _HEAD, 1), SoundPlayed("sparkle")
            self.world.mark_changed(self)
