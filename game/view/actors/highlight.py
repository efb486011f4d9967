"""Draws the ring round the thing that Interact would use."""

import math

from game.core.command import Player
from game.gfx import shapes
from game.view.effects.particle_sprites import emblem
from game.view.ground_marks import use_mark
from game.view.scene import Scene


def add_highlight(scene: Scene, player: Player, colour: str) -> None:
    """What Interact would use, or how far the duck has settled down to fish."""
    duck = scene.moment.duck(player)
    if duck.target is not None and (target := scene.moment.now.things.get(duck.target)):
        target = scene.moment.thing(target)
        radius = 6 * round(min(max(target.radius, 36) + 30, 132) / 6)
        ring = use_mark(scene, radius, colour)
        scene.stand(ring, target.x, target.y, target.z, depth=target.y - 300).only_for = player
    for dot in range(int(duck.settling * 18)):
        turn = dot / 18 * math.tau
        scene.hang(
            emblem(shapes.disc, 6 * scene.scale, colour),
            duck.x + 66 * math.sin(turn),
            duck.y - 56 * math.cos(turn),
            duck.z + 14,
        )
