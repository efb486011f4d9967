"""The white streaks that show which way water is running, and how fast."""

import math

import numpy as np
import pygame

from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS, Sprite
from game.gfx.cache import cached
from game.gfx.pixels import ease, length, mix, painted, ramp, rgb, see_through
from game.gfx.sprites import centred
from game.view.scene import Scene
from game.view.wiring import NO_WIRE

HEADINGS = 48
FADES = 4
LENGTHS = (44, 76, 120)  # px
ARROW = len(LENGTHS)  # in place of a length: an arrowhead
FOAM, SHADE = "#f2fdff", "#0a55b0"
TROUGH = 14  # px of darker water round a streak, without which it is lost among the caustics


def length_for(speed: float) -> int:
    """An index of LENGTHS."""
    return (speed > 150) + (speed > 340)


def lay_streak(
    scene: Scene, x: float, y: float, z: float, heading: float, size: int, life: float, wire: int = NO_WIRE
) -> None:
    if sprite := streak_at(scene, heading, size, life, wire):
        scene.afloat.append(scene.placed(sprite, x, y - z))


def streak_at(scene: Scene, heading: float, size: int, life: float, wire: int) -> Sprite | None:
    """It swells and dies away as `life` runs from 0 to 1. An arrowhead takes the colour of its wire."""
    if not (fade := round(min(1.0, 3.4 * min(life, 1 - life)) * FADES)):
        return None
    colour = WIRE_COLOURS[wire] if size == ARROW and wire != NO_WIRE else FOAM
    return _streak(round(heading / math.tau * HEADINGS) % HEADINGS, size, fade, colour, scene.scale)


def in_view(scene: Scene) -> list[pygame.FRect]:
    """The squares of the map that the picture touches, in map px."""
    return [pygame.FRect([side / scene.scale for side in chunk.rect]) for chunk in scene.chunks]


@cached
def _streak(heading: int, size: int, fade: int, colour: str, scale: float) -> Sprite:
    if fade < FADES:
        image, offset = _streak(heading, size, FADES, colour, scale)
        return Sprite(see_through(image, fade / FADES), offset)
    half = 24 if size == ARROW else LENGTHS[size] / 2
    x, y = shapes.square_of(2 * (half + TROUGH) * scale, half + TROUGH)
    cos, sin = math.cos(heading / HEADINGS * math.tau), math.sin(heading / HEADINGS * math.tau)
    ahead, aside = x * cos + y * sin, y * cos - x * sin
    if size == ARROW:
        inside, strength = shapes.chevron(aside / half, -ahead / half) * half - 1.6, ramp(ahead, -3 * half, 0)
    else:  # a round head and a tail that thins to nothing
        girth = 0.8 + (3 + 0.5 * size) * ease(ahead, -half, half * 0.7)
        inside, strength = girth - length((np.abs(ahead) - half + 4).clip(0), aside), ease(ahead, -half - 8, 0)
    foam = ramp(inside, -0.7, 0.7) * 0.92
    alpha = foam + ease(inside, -TROUGH, 0) * 0.3 * (1 - foam)
    image = painted(mix(rgb(SHADE), rgb(FOAM), foam / (alpha + 1e-4)), alpha * strength)
    if colour != FOAM:  # a colour alone is lost on dark water
        rim = ramp(inside, -7, -5.6)
        image = painted(mix(rgb(FOAM), rgb(colour), ramp(inside, -3.2, -2)), rim)
    used = image.get_bounding_rect(4)
    left, top = centred(image).offset
    return Sprite(image.subsurface(used).copy(), (left + used.x, top + used.y))
