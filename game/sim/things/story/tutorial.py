"""A tutorial zone shows a prompt to each duck that is inside it, at once or when the pair has been stuck there."""

from msgspec import field

from game.core.command import Player, ticks
from game.kinds.kind import Still
from game.kinds.story.tutorial import TUTORIAL, TutorialProperties
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.thing import Thing


class Tutorial(Thing[TutorialProperties, Still]):
    kind = TUTORIAL

    inside: list[Player] = field(default_factory=list)
    lingered: int = 0  # ticks for which a duck has been free to try the puzzle here, up to `after`

    @property
    def is_busy(self) -> bool:
        return bool(self.inside)

    def tick(self) -> None:
        prompt = self.tub.tables.prompts[self.properties.prompt]
        boat = boat_under_way(self) if prompt.for_helm or prompt.for_gunner else None
        spared = boat and (boat.gunner if prompt.for_helm else boat.helm)
        is_due = self.lingered >= ticks(self.properties.after)
        if not is_due and not self.world.conversation:
            self.lingered += any(map(self.placed.covers, self.world.ducks))
        for duck in self.world.ducks:
            is_inside = is_due and self.present and self.placed.covers(duck) and duck is not spared
            if is_inside and duck.player not in self.inside:
                self.inside.append(duck.player)
                duck.prompts.enter(self.properties.prompt)
            elif not is_inside and duck.player in self.inside:
                self.inside.remove(duck.player)
                duck.prompts.leave(self.properties.prompt)

    def vanish(self) -> None:
        self.tick()
