import math

from game.content.level import Level, MapObject, Slab
from game.content.properties import Properties
from game.gfx import shapes
from game.kinds.toys.slide import SLIDE, SlideView
from game.view.effects.particle_sprites import Mote, mote
from game.view.effects.telegraph_strokes import pointing
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.scenery.line import line_of, paint_on, steps_in_sight

_SPACING = 130  # px between arrows
_WIDEST_BAR = 90  # px
_CLEARANCE = 26  # px between an arrow's middle and a bar


def _slide(scene: Scene, slide: SlideView, level: Level) -> None:
    line, width = line_of(slide, level), SLIDE.properties_in(level, slide.id).width
    bars = [slab for slab in level.slabs if slab.id and _is_thin(level.objects[slab.id])]
    for distance, x, y in steps_in_sight(scene, line, _SPACING, scene.seconds * 300 % _SPACING):
        floor = scene.floor_under(x, y, math.inf)
        if floor and not any(_is_drawn_over(bar, x, y, floor) for bar in bars):
            arrow = pointing(shapes.chevron, 34 * scene.scale, "white", line.heading(distance), "#ff8fb8")
            paint_on(scene, arrow, x, y - floor)
            for side in (-1, 1):
                suds = mote(Mote.SUDS, 3, 0.3, scene.scale)
                x, y = line.at(distance + 40 * side, side * width * 0.3)
                paint_on(scene, suds, x, y - floor)


def _is_thin(placed: MapObject[Properties]) -> bool:
    return min(placed.width, placed.height) < _WIDEST_BAR


def _is_drawn_over(bar: Slab, x: float, y: float, floor: float) -> bool:
    """An arrow on a bar, or on the floor that it hides, would make the bar look as flat as the slide."""
    left, north, right, south = bar.outline.bounds
    return left - _CLEARANCE < x < right + _CLEARANCE and north - bar.top - _CLEARANCE < y - floor < south


LOOK = Look(SlideView, _slide)
