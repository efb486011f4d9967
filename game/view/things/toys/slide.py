import math

from game.content.level import Level
from game.gfx import shapes
from game.kinds.toys.slide import SLIDE, SlideView
from game.view.effects.particle_sprites import Mote, mote
from game.view.effects.telegraph_strokes import pointing
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.scenery.line import line_of, paint_on, steps_in_sight


def _slide(scene: Scene, slide: SlideView, level: Level) -> None:
    line, width = line_of(slide, level), SLIDE.properties_in(level, slide.id).width
    for distance, x, y in steps_in_sight(scene, line, 130, scene.seconds * 300 % 130):
        if floor := scene.floor_under(x, y, math.inf):
            arrow = pointing(shapes.chevron, 34 * scene.scale, "white", line.heading(distance), "#ff8fb8")
            paint_on(scene, arrow, x, y - floor)
            for side in (-1, 1):
                suds = mote(Mote.SUDS, 3, 0.3, scene.scale)
                x, y = line.at(distance + 40 * side, side * width * 0.3)
                paint_on(scene, suds, x, y - floor)


LOOK = Look(SlideView, _slide)
