"""An aquarium holds what the pair has caught, and answers a poke as glass does."""

import shapely

from game.content.level import SKY, TUB_FLOOR
from game.kinds.home.aquarium import AQUARIUM, AquariumProperties, AquariumView
from game.kinds.kind import Still
from game.sim.physics import Solid
from game.sim.reactions.state import Responder
from game.sim.things.thing import Thing


class Aquarium(Thing[AquariumProperties, Still]):
    kind = AQUARIUM
    is_responsive = True

    def build(self) -> None:
        self.radius = 190.0
        footprint = shapely.box(self.x - self.radius, self.y - 20, self.x + self.radius, self.y + 36)
        self.solid = self.tub.cut(footprint, Solid(TUB_FLOOR, SKY, self.kind.name, self.id))

    @property
    def responder(self) -> Responder | None:
        return Responder(self.kind.name, "glass")

    def view(self) -> AquariumView:
        album, variables = self.story.album, self.story.variables
        fish = tuple(kind for kind in self.tub.tables.fish if album.get(kind) or variables.get(f"caught_{kind}", 0) > 0)
        return AquariumView(*self.common(), fish=fish)
