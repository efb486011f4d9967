"""The base of things that give points. Scores are story variables, so these work with no contest too."""

from enum import StrEnum

from game.content.rules import Add
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.geometry import Located
from game.kinds.games.contest import PLAYING, score_variable
from game.sim.things.thing import P, S, Thing


class GamePiece(Thing[P, S]):
    @property
    def is_busy(self) -> bool:
        return True

    @property
    def is_in_play(self) -> bool:
        return bool(self.story.variables.get(PLAYING, 1))

    def award(self, player: Player, points: int = 1) -> None:
        self.story.apply(Add(score_variable(player), points))

    def announce(self, event: StrEnum, at: Located) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, event, at.x, at.y, self.z))
