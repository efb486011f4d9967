"""The light on the tops and the faces of solids."""

import numpy as np

from game.gfx.pixels import Field, ease, length, mix, ramp, rgb
from game.view.terrain.solid import Skin

# The light of the baked models, in map axes.
LIGHT = (-0.45, 0.4, 0.8)
GLINT = (-0.235, 0.595, 0.768)  # half way between the light and the eye
FRONT_SLOPE = 0.72  # where the top hands the rounding of the front edge over to the side
FACE_SHADE = "#b4b2e2"  # multiplies the foot of a tall face


def lit_side(skin: Skin, out_x: Field, out_y: Field, tall: float) -> Field:
    """A face is always darker than the top above it, and the more so toward the foot of a tall one."""
    material = skin.solid.material
    rounded = ease(skin.below, 0, material.bevel * 0.7)
    slope = (FRONT_SLOPE + (1 - FRONT_SLOPE) * rounded) / (length(out_x, out_y) + 1e-3)
    open_air = 1 - 0.36 * rounded - 0.3 * ease(skin.below, tall * 0.2, tall * 1.1)
    colour = lit(material.paint(skin), out_x * slope, out_y * slope, material.gloss, open_air)
    dusk = rounded * min(1.0, tall / 110) * (0.25 + 0.75 * ramp(skin.below, 0, tall))
    return colour * mix(rgb("white"), rgb(FACE_SHADE), dusk)


def lit(colour: Field, east: Field, south: Field, gloss: float, open_air: Field | float) -> Field:
    up = np.sqrt((1 - east * east - south * south).clip(0, 1))
    light = (east * (LIGHT[0] * 0.7) + south * (LIGHT[1] * 0.5) + up * (LIGHT[2] * 0.65) + 0.49) * open_air
    shade = colour * colour * rgb("#c8c0de")  # shadows deepen in hue instead of turning grey
    shown = shade * (1 - rgb("#38332b") * ramp(light, 0.8, 0)) + (colour - shade) * light
    if gloss:
        glint = ramp(east * GLINT[0] + south * GLINT[1] + up * GLINT[2], 0.9, 1.0)
        glint *= glint
        shown += glint * glint * gloss
    return shown
