"""A hint shows its text to a pair that has been stuck in its area for a while."""

from game.core.command import ticks
from game.core.moves import MoveState
from game.kinds.kind import Still
from game.kinds.story.hint import HINT, HintProperties
from game.sim.things.thing import Thing

_REMEMBERED = ticks(8)  # ticks for which a hint stays due after both ducks have left it
_FAILURE = 8  # time spent knocked out counts so many times toward a hint


class Hint(Thing[HintProperties, Still]):
    """A hint shows once a duck has lingered in it. Give it a `when` that fails once the puzzle is solved."""

    kind = HINT

    lingered: int = 0

    @property
    def is_busy(self) -> bool:
        return self.lingered > 0

    def tick(self) -> None:
        inside, due = [duck for duck in self.world.ducks if self.placed.covers(duck)], ticks(self.properties.after)
        if sight := self.world.level.objects.get(self.properties.shows):
            for duck in inside:
                if not duck.riding:
                    self.world.hud.focus.setdefault(duck.player, (sight.x, sight.y))
        if not inside:  # it forgets slowly, since a pair that keeps failing is sent back out of it each time
            self.lingered = max(0, min(self.lingered, due + _REMEMBERED) - 1)
        elif not self.world.conversation and not any(duck.angler for duck in self.world.ducks):
            self.lingered += _FAILURE if any(duck.state is MoveState.KNOCKED_OUT for duck in inside) else 1
            if self.lingered > due:
                self.world.hud.hint = self.properties.text
