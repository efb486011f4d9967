"""Where a sound sits between the speakers: Dustin's half is on the left and Darlene's on the right."""

import math

from game.audio.cues import Noise
from game.core.command import Player
from game.core.frame import Frame
from game.core.maths import clamp

HALF = 0.55  # the pan of a player's half; all the way out is tiring in headphones
NEAR = 380.0  # px: at full strength up to here, which is well inside a half
FAR = 1000.0  # px: silent from here, which is just outside it


def side(player: Player) -> float:
    return -HALF if player is Player.DUSTIN else HALF


def in_tub(effect: str, x: float, y: float, frame: Frame, gain: float = 1.0, least: float = 0.0) -> Noise:
    """Heard in the half or halves that are near, and at `least` strength however far both are."""
    dustin, darlene = frame.ducks
    left = max(least, _nearness(math.hypot(x - dustin.x, y - dustin.y)))
    right = max(least, _nearness(math.hypot(x - darlene.x, y - darlene.y)))
    strength = max(left, right)
    return Noise(effect, gain * strength, HALF * (right - left) / strength if strength else 0.0)


def _nearness(distance: float) -> float:
    return clamp((FAR - distance) / (FAR - NEAR)) ** 2
