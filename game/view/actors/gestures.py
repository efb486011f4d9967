"""Bends whatever has been poked. A gesture needs no art, so any sprite can make it."""

import math

from game.core.frame import PerformerView
from game.core.maths import clamp, hop
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.view.scene import Figure, Scene

LONGEST = 0.9  # s
LEAN_STEP = 3  # degrees; coarse enough for the turned pictures to be used again
TALL = 150  # px: a taller figure leans less


def gesture(scene: Scene, performer: PerformerView, figure: Figure, x: float) -> None:
    """Bend a figure about its foot, which is at `x` on the map."""
    share = scene.moment.age(performer.span[0]) / LONGEST
    if not performer.gesture or not 0 <= share < 1:
        return
    left, lean, squash, rise = 1 - share, 0.0, 0.0, 0.0
    match performer.gesture:
        case "wobble":
            away = -1 if math.cos(performer.way) >= 0 else 1
            lean = away * 15 * math.sin(share * 16) * left * clamp(TALL * scene.scale / figure.rect.height, 0.3)
        case "shake":
            lean = 12 * math.sin(share * 50) * min(1.0, 3 * left)
        case "squash":
            squash = 0.2 * math.cos(share * 20) * left**2
        case "hop":
            rise = hop(46, share / 0.5) if share < 0.5 else hop(12, clamp((share - 0.5) / 0.25))
            squash = -0.1 * math.cos(share * 4 * math.pi) * left
        case "bob":
            rise = 9 * math.sin(share * 14) * left
    foot = round(x * scene.scale), round(figure.foot - figure.base)
    sprite = Sprite(figure.image, (figure.rect.x - foot[0], figure.rect.y - foot[1]))
    sprite = sprites.stretched(sprites.leaning(sprite, round(lean / LEAN_STEP) * LEAN_STEP), 1 + squash, 1 - squash)
    image, (across, down) = sprite
    figure.image, figure.rect = image, image.get_rect(topleft=(foot[0] + across, foot[1] + down - rise * scene.scale))
