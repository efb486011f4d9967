"""Marks the edge of a top by how far it drops, which tells the move that gets a duck up there."""

from typing import NamedTuple

import numpy as np

from game.content.tables.tuning import Tuning
from game.gfx.pixels import Field, mix, ramp, rgb

STRIPE, GAP = 7.0, 3.5  # px
INK = "#2f2c66"
HIGH_JUMP, LAUNCH, OUT_OF_REACH = "#ffc21f", "#f0453f", "#3d3a86"
WIDTH = 2 * STRIPE + 3 * GAP + 4  # px from the edge within which all the marks lie


class Climbs(NamedTuple):
    """The highest edge, in px, that each move gets a duck onto."""

    step: float = 20
    jump: float = 116
    high_jump: float = 188
    launch: float = 298


def climbs_of(tuning: Tuning) -> Climbs:
    air, spare = tuning.air, tuning.air.spin_height + tuning.forgiveness.ledge
    return Climbs(tuning.duck.step, air.jump_height + spare, air.high_jump_height + spare, air.launch_height + spare)


def outlined(colour: Field, inset: Field, drop: Field, climbs: Climbs) -> Field:
    """Add a dark line along the edge, which grows with the drop."""
    strength = ramp(drop, 0, climbs.jump)
    return mix(colour, colour * rgb(INK), ramp(inset - 2.2 * strength, 1.8, 0.6) * np.sqrt(strength) * 0.85)


def striped(colour: Field, inset: Field, drop: Field, climbs: Climbs) -> Field:
    """Add one yellow stripe for a high jump, two red ones for a launch, and a dark one for more than that."""
    if drop.max() <= climbs.jump:
        return colour
    high, launch, beyond = (ramp(drop, most, most + 1) for most in climbs[1:])
    across = inset - 3
    width = GAP + (STRIPE + GAP) * (1 + launch - beyond)
    first, second = (ramp(np.abs(across - GAP - STRIPE / 2 - at), 4.1, 2.9) for at in (0, STRIPE + GAP))
    paint = mix(mix(rgb(HIGH_JUMP), rgb(LAUNCH), launch), rgb(OUT_OF_REACH), beyond)
    kerb = mix(rgb("#fffaf0"), paint, first + second * launch)
    return mix(colour, kerb, high * ramp(across - width, 0.6, -0.6))
