"""Finds the places along a line that a duck may see, and paints on them."""

from collections.abc import Iterator

from game.content.level import Level
from game.content.spline import Spline, curve_of
from game.core.frame import ThingView
from game.gfx.atlas import Sprite
from game.view.scene import Scene

IN_SIGHT = 900  # px from a duck, beyond which the pieces of a long line are not drawn


def paint_on(scene: Scene, sprite: Sprite, x: float, row: float) -> None:
    """On the terrain, and so under Dozer's marks and all that stands."""
    scene.raised.append(scene.placed(sprite, x, row))


def line_of(thing: ThingView, level: Level) -> Spline:
    return curve_of(level.objects[thing.id])


def steps_in_sight(
    scene: Scene, line: Spline, spacing: float, start: float = 0
) -> Iterator[tuple[float, float, float]]:
    """The distance, x and y of evenly spaced places that a duck may see."""
    for step in range(int((line.length - start) / spacing) + 1):
        x, y = line.at(start + step * spacing)
        in_sight = (abs(duck.x - x) < IN_SIGHT and abs(duck.y - y) < IN_SIGHT for duck in scene.moment.now.ducks)
        if line.length < IN_SIGHT or any(in_sight):
            yield start + step * spacing, x, y
