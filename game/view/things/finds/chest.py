"""Draws a chest. Its prize rises out of it in a sunburst, twirls, and flies to the duck that found it."""

import math

import numpy as np

from game.content.level import Level
from game.core.command import Player
from game.core.maths import clamp, hop, smoothstep
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import ease, length, painted, ramp, rgb
from game.gfx.shapes import square_of
from game.kinds.finds.chest import SHOW_TIME, ChestState, ChestView, prizes_in
from game.view.actors.outfits import in_colour_of
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle
from game.view.things.reactions import on_entering, throw_confetti

_HELD_AT, _WORN_AT = 150, 55  # px above the chest, and above the duck
_FLIGHT = 0.45  # s
_RAYS, _RAY_STEPS, _BURST = 10, 8, 280
_SHOWN = 140  # px across


def _chest(scene: Scene, chest: ChestView, level: Level) -> None:
    age = scene.moment.age(chest.since) if chest.since else math.inf
    set_down(scene, chest, "thing/chest", int(min(3, age * 14)) if chest.state == ChestState.OPEN else 0, radius=48)
    if chest.state == ChestState.CLOSED:
        twinkle(scene, chest, 46)
    elif age < SHOW_TIME:
        _show_off(scene, chest, age)


def _show_off(scene: Scene, chest: ChestView, age: float) -> None:
    x, y, z = chest.x, chest.y, chest.z + _HELD_AT - 120 * math.exp(-age * 5)
    size, flown = min(1.0, 0.2 + age * 3), clamp((age - SHOW_TIME) / _FLIGHT + 1)
    if f"prize/{chest.prize}" not in scene.atlas:
        size *= 1 - 0.9 * flown
        scene.hang(sprites.stretched(scene.atlas.sprite("thing/star", int(age * 14)), size, size), x, y, z)
        return
    burst = size * (1 - flown)
    scene.hang(sprites.stretched(_sunburst(int(age * 14) % _RAY_STEPS, scene.scale), burst, burst), x, y, z)
    if chest.finder and flown:
        duck, way = scene.moment.duck(chest.finder), smoothstep(flown)
        x, y, z = x + (duck.x - x) * way, y + (duck.y - y) * way, z + (duck.z + _WORN_AT - z) * way + hop(50, flown)
    prize = _held_up(scene.atlas.sprite(f"prize/{chest.prize}"), chest.finder or Player.DUSTIN)
    size *= (1 - 0.55 * flown) * _SHOWN * scene.scale / max(prize.image.size)
    scene.hang(sprites.turned(sprites.stretched(prize, size, size), round(12 * math.sin(age * 6))), x, y, z)


@cached
def _held_up(prize: Sprite, player: Player) -> Sprite:
    return sprites.centred(in_colour_of(player, prize.image))


@cached
def _sunburst(step: int, scale: float) -> Sprite:
    x, y = square_of(_BURST * scale)
    out, rays = length(x, y), np.cos(np.arctan2(y, x) * _RAYS - math.tau * step / _RAY_STEPS)
    glow = np.maximum(ramp(rays, -0.1, 0.2) * ease(out, 1, 0.55) * 0.85, ease(out, 0.62, 0.3) * 0.95)
    return sprites.centred(painted(rgb("#fff3b0"), glow))


LOOK = Look(
    ChestView,
    _chest,
    on_state=on_entering(ChestState.OPEN, throw_confetti),
    sheets_for=lambda chest, level: [
        "thing/chest",
        *(f"{shelf}/{prize}" for shelf in ("prize", "wear") if (prize := prizes_in(level)[chest.id])),
    ],
)
