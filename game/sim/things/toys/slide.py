"""A slide moves the ducks that are on its slippery ground along its line."""

from game.core.command import TICK
from game.core.geometry import along, approached
from game.kinds.kind import Still
from game.kinds.toys.slide import SLIDE, SlideProperties
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.things.scenery.line import LineThing

_AHEAD = 100.0  # px along the line


class Slide(LineThing[SlideProperties, Still]):
    kind = SLIDE
    sways = True

    def tick(self) -> None:
        for duck in self.world.ducks:
            self.sway(duck)

    def sway(self, duck: Duck) -> None:
        material = self.tub.tables.materials.get(duck.ground)
        if material and material.slippery:
            distance, aside = self.line.locate(duck.x, duck.y)
            if 0 < distance < self.line.length and abs(aside) < self.properties.width / 2:
                before, step = (duck.x, duck.y), self.properties.speed * TICK
                shift(duck, self.tub, *along(duck, self.line.heading(distance), step))
                if (duck.x, duck.y) == before:  # or it would stick to the wall at a bend
                    shift(duck, self.tub, *approached(before, self.line.at(distance + _AHEAD), step))
