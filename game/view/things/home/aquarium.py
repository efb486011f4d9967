"""Draws an aquarium, in which each fish swims to and fro at a depth and a pace of its own."""

import math

from game.content.level import Level
from game.gfx import sprites
from game.kinds.home.aquarium import AquariumView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

REACH = 136  # px to either side
LOWEST, DEPTH = 66, 112  # px up the glass
FISH_SIZE = 0.62


def _aquarium(scene: Scene, tank: AquariumView, level: Level) -> None:
    glass = set_down(scene, tank, "thing/aquarium", radius=0)
    for place, kind in enumerate(tank.fish):
        if (name := f"fish/{kind}") not in scene.atlas:
            continue
        lap = scene.seconds * (0.3 + 0.3 * (place * 0.41 % 1)) + place * 2.4
        heading = math.atan2(-0.3 * math.sin(lap), math.cos(lap))
        sprite = sprites.resized(scene.atlas.sprite(name, int(scene.seconds * 6) + place, heading), FISH_SIZE)
        up = LOWEST + DEPTH * ((0.5 + place * 0.618) % 1) - 6 * math.cos(lap)
        scene.stand(sprite, tank.x + REACH * math.sin(lap), tank.y, tank.z + up, glass.depth + 0.01 * (place + 1))


LOOK = Look(AquariumView, _aquarium, sheets=("fish/",))
