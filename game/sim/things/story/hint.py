"""A hint shows its text to a pair that has been stuck in its area for a while, and leaves once it is understood."""

from game.content.reading_time import reading_length
from game.core.command import Button, ticks
from game.core.moves import MoveState
from game.kinds.kind import Still
from game.kinds.story.hint import HINT, HintProperties
from game.sim.duck.duck import Duck
from game.sim.things.thing import Thing

_REMEMBERED = ticks(8)  # ticks for which a hint stays due after both ducks have left it
_FAILURE = 8  # time spent knocked out counts so many times toward a hint
_NOTICING, _LETTERS_A_SECOND = 3.0, 12  # seconds to notice a hint, and the pace of reading it aloud
_SHORTEST_REST = ticks(20)  # before a hint that has been read comes back


class Hint(Thing[HintProperties, Still]):
    """A hint shows once a duck has lingered in it. Give it a `when` that fails once the puzzle is solved."""

    kind = HINT

    lingered: int = 0
    shown_for: int = 0  # ticks
    resting: int = 0  # ticks until it may show again
    was_tried: bool = False  # since it appeared, a duck has pressed a button that it names
    best_total: int = 0  # the highest sum of the story's variables that it has seen

    def build(self) -> None:
        text = self.properties.text
        self._reading = ticks(_NOTICING + reading_length(text) / _LETTERS_A_SECOND)
        self._buttons = [button for name, button in Button.__members__.items() if f"{{{name.lower()}}}" in text]

    @property
    def is_busy(self) -> bool:
        return self.lingered > 0 or self.resting > 0

    def tick(self) -> None:
        inside, due = [duck for duck in self.world.ducks if self.placed.covers(duck)], ticks(self.properties.after)
        if sight := self.world.level.objects.get(self.properties.shows):
            for duck in inside:
                if not duck.riding:
                    self.world.hud.focus.setdefault(duck.player, (sight.x, sight.y))
        self.resting = max(0, self.resting - 1)
        if not inside:  # it forgets slowly, since a pair that keeps failing is sent back out of it each time
            self.lingered = max(0, min(self.lingered, due + _REMEMBERED) - 1)
            if not self.lingered:
                self._start_over()
        elif not self.world.conversation and not any(duck.angler for duck in self.world.ducks):
            # A pair that sets a new high is getting somewhere. A switch that goes on and off sets one only once.
            if (total := sum(self.story.variables.values())) > self.best_total:
                self.best_total = total
                self._start_over()
            self.lingered += _FAILURE if any(duck.state is MoveState.KNOCKED_OUT for duck in inside) else 1
            if self.lingered > due and not self.resting:
                self._show(inside)

    def _show(self, inside: list[Duck]) -> None:
        """Show the text for its reading time if the pair tries what it says, and otherwise for twice that."""
        self.world.hud.hint = self.properties.text
        self.shown_for += 1
        self.was_tried = self.was_tried or any(duck.pressed(button) for duck in inside for button in self._buttons)
        if self.shown_for >= self._reading * (1 if self.was_tried else 2):
            self._start_over()
            self.resting = _SHORTEST_REST

    def _start_over(self) -> None:
        self.lingered, self.shown_for, self.was_tried = 0, 0, False
