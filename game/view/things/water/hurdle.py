"""Draws a hurdle as a fence that the water covers, or as a line of flags that it drops away from."""

import math

from game.content.level import Level
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.kinds.water.hurdle import HurdleState, HurdleView
from game.view.effects.particle_sprites import bead, emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.water.gauge import CLEAR, DOWN, UP, add_pole, add_tide_arrow

_PALINGS = 40  # px apart
_HEADROOM = 120  # px from the level of a line of flags up to its string


def _hurdle(scene: Scene, hurdle: HurdleView, level: Level) -> None:
    count = min(60, max(1, round(2 * hurdle.radius / _PALINGS)))
    spots = [along(hurdle, hurdle.angle, hurdle.radius * (2 * step / count - 1)) for step in range(count + 1)]
    is_clear, string = hurdle.state == HurdleState.CLEAR, hurdle.above + _HEADROOM
    for number, (x, y) in enumerate(spots):
        if hurdle.is_over and is_clear:
            scene.lay(sprites.under_water(bead(11 * scene.scale, "#ffffff", UP), 0.5), x, y)
        elif hurdle.is_over:
            add_pole(scene, x, y, hurdle.above + 14, UP, 13)
        elif number in (0, count):
            add_pole(scene, x, y, max(0.0, string) + 40, DOWN, 13)
        else:
            scene.lay(sprites.shadow(16, scene.scale), x, y)
            flag = emblem(shapes.triangle, 27 * scene.scale, DOWN if number % 2 else "#fff3da", math.pi, "#a8480a")
            scene.stand(flag, x, y, max(12.0, string) + 3 * math.sin(scene.seconds * 4 + number), depth=y)
    if is_clear:
        scene.hang(emblem(shapes.star, 24 * scene.scale, CLEAR), hurdle.x, hurdle.y, 190)
    else:
        add_tide_arrow(scene, hurdle.x, hurdle.y, 190, is_up=hurdle.is_over)


LOOK = Look(HurdleView, _hurdle)
