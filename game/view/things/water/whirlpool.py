"""Draws streaks that wind into a funnel, with dark water where the eye swallows a duck."""

import math

import numpy as np

from game.content.level import Level
from game.core.frame import ThingView
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, ease, from_middle, length, mix, packed, painted, ramp, rgb, surface_of
from game.gfx.shapes import square_of
from game.gfx.sprites import centred
from game.kinds.water.whirlpool import WhirlpoolView
from game.view.effects.streaks import FOAM, lay_streak
from game.view.look import Look
from game.view.scene import Scene

FUNNEL_STEPS = 10  # pictures in the turn from one arm to the next
FUNNEL_RADII = (70, 170)  # px, the least and the most: each size takes a loop of pictures
LARGEST_DEEP = 600  # px
LIP = 12  # px that the foam round a deep eye may reach past it
SHADES = 8  # to each px of the way into it
ARMS = 3
MOST_SWIRLS = 150


def _whirlpool(scene: Scene, pool: WhirlpoolView, level: Level) -> None:
    add_swirl(scene, pool, pool.radius, pool.eye)


def add_swirl(scene: Scene, middle: ThingView, radius: float, eye: float) -> None:
    """Streaks that wind clockwise into a funnel. One with no `eye` is shallow and pale."""
    size = 10 * round(min(max(radius * 0.45, eye * 2, FUNNEL_RADII[0]), FUNNEL_RADII[1]) / 10)
    step = int(scene.seconds * 22) % FUNNEL_STEPS
    if eye > size * 0.7:
        scene.afloat.append(
            scene.placed(deep_water(round(min(eye, LARGEST_DEEP)), scene.scale), middle.x, middle.y - middle.z)
        )
    funnel = funnel_at(size, round(min(0.7, eye / size), 1), step, scene.scale)
    scene.afloat.append(scene.placed(funnel, middle.x, middle.y - middle.z))
    inner = min(size * 0.7, radius * 0.6)
    count = min(MOST_SWIRLS, round(radius / 4.5))
    for number in range(count):
        life = (scene.seconds * 0.55 + chance(number)) % 1
        start = inner + (radius - inner) * math.sqrt((number + 0.5) / count)  # as the seeds of a sunflower lie
        out = start - min(start - inner * 0.8, 130) * life
        turn = number * 2.4 + life * 520 / (start + out) * 2
        x, y = middle.x + out * math.cos(turn), middle.y + out * math.sin(turn)
        lay_streak(scene, x, y, middle.z, turn + math.pi / 2 + 0.22, (out > 150) + (out > 330), life)


@cached
def deep_water(radius: int, scale: float) -> Sprite:
    """An eye that is wider than the funnel: dark water inside a lip of foam, to show where it swallows a duck."""
    # It can be a million pixels, so one quarter is worked out, and that takes its colours from a table.
    inside = np.arange(-LIP, radius + LIP, 1 / SHADES, dtype=np.float32)[None]
    foam = ramp(np.abs(inside), 6, 4.5) * 0.85
    alpha = foam + ramp(inside, 0, 2) * (0.55 + 0.3 * ramp(inside, 0, radius * 0.6)) * (1 - foam)
    colours = packed(mix(rgb("#050f36"), rgb(FOAM), foam / (alpha + 1e-4)), alpha)[0]
    x = np.arange(0.5, (radius + LIP) * scale, dtype=np.float32)[None] / scale
    inside = radius - length(x, x.T) + 4 * np.cos(np.arctan2(x.T, x) * (radius // 28 * 2))
    quarter = colours.take(((inside + LIP) * SHADES).astype(np.intp), mode="clip")
    return centred(surface_of(np.pad(quarter, ((len(quarter), 0),) * 2, "symmetric")))


@cached
def funnel_at(radius: int, eye: float, step: int, scale: float) -> Sprite:
    x, y = square_of(2 * radius * scale)
    out = length(x, y - 0.1 * ramp(length(x, y), 0.8, 0))  # its throat is seen a little from the south
    winding = (np.arctan2(y, x) + 3.2 * np.sqrt(out) * 2) / math.tau * ARMS - step / FUNNEL_STEPS
    crest = ease(np.abs(from_middle(winding, 1)) - 0.12 * ramp(out, 1, 0.3), 0.1, 0)
    foam = crest * ease(out, 1, 0.7) * ease(out, eye * 0.5, eye + 0.15) * 0.9
    depth = ease(out, 1, eye * 0.8) * (0.95 if eye else 0.45)
    water = mix(rgb("#1677c8"), rgb("#071c4a"), ease(out, eye * 1.7 + 0.01, eye * 0.6))
    alpha = foam + depth * (1 - foam)
    return centred(painted(mix(water, rgb(FOAM), foam / (alpha + 1e-4)), alpha))


LOOK = Look(WhirlpoolView, _whirlpool)
