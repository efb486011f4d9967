"""A tutorial zone shows a prompt to each duck that is inside it."""

from msgspec import field

from game.core.command import Player
from game.kinds.kind import Still
from game.kinds.story.tutorial import TUTORIAL, TutorialProperties
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.thing import Thing


class Tutorial(Thing[TutorialProperties, Still]):
    kind = TUTORIAL

    inside: list[Player] = field(default_factory=list)

    @property
    def is_busy(self) -> bool:
        return bool(self.inside)

    def tick(self) -> None:
        boat = boat_under_way(self) if self.tub.tables.prompts[self.properties.prompt].for_helm else None
        for duck in self.world.ducks:
            is_inside = self.present and self.placed.covers(duck) and not (boat and duck is boat.gunner)
            if is_inside and duck.player not in self.inside:
                self.inside.append(duck.player)
                duck.prompts.enter(self.properties.prompt)
            elif not is_inside and duck.player in self.inside:
                self.inside.remove(duck.player)
                duck.prompts.leave(self.properties.prompt)

    def vanish(self) -> None:
        self.tick()
