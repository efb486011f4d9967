"""Draws a current as streaks that stay inside its area."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.gfx.cache import cached
from game.kinds.water.current import CurrentView
from game.view.effects.streaks import ARROW, in_view, lay_streak, length_for
from game.view.look import Look
from game.view.scene import Scene
from game.view.wiring import NO_WIRE, wire_of

SPACING = 62  # px between streaks
MOST_STREAKS = 4000  # in one current; a vast one has them further apart
LIFE = 0.6  # s


def _current(scene: Scene, current: CurrentView, level: Level) -> None:
    if not current.speed or not (squares := in_view(scene)):
        return
    (x, y, phase), travel = _sources(level.objects[current.id], current.angle, current.speed)
    life = (scene.seconds * current.speed / travel + phase) % 1
    x, y = x + math.cos(current.angle) * travel * (life - 0.5), y + math.sin(current.angle) * travel * (life - 0.5)
    seen, size = squares[0].unionall(squares).move(0, current.z), length_for(current.speed)
    wire = wire_of(level, current.id)
    arrows = 0.22 if wire == NO_WIRE else 0.36  # their share of the streaks
    for n in np.flatnonzero((x > seen.left) & (x < seen.right) & (y > seen.top) & (y < seen.bottom)).tolist():
        shape = ARROW if phase[n] * 50 % 1 < arrows else size
        lay_streak(scene, x[n], y[n], current.z, current.angle, shape, life[n], wire)


@cached
def _sources(current: MapObject[Properties], heading: float, speed: float) -> tuple[NDArray[np.float64], float]:
    """The middles of streaks that stay inside it, as x, y and phase, and how far each one travels."""
    area, way = current.outline, np.array([math.cos(heading), math.sin(heading)])
    travel = min(max(speed * LIFE, 40.0), float(np.ptp(shapely.get_coordinates(area) @ way)) / 2.5)
    left, top, right, bottom = area.bounds
    spacing = max(SPACING, math.sqrt((right - left) * (bottom - top) / MOST_STREAKS))
    grid = np.mgrid[left:right:spacing, top:bottom:spacing].reshape(2, -1).T
    luck = np.random.default_rng(len(grid))
    middles = grid + luck.uniform(0, 0.8 * spacing, grid.shape)
    fits = np.logical_and.reduce([shapely.contains_xy(area, middles + way * travel * end) for end in (-0.3, 0, 0.3)])
    return np.vstack([middles[fits].T, luck.random(int(fits.sum()))]), travel


LOOK = Look(CurrentView, _current, badge_at=lambda current: (0, 0))
