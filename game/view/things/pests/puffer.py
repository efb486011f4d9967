"""Draws a puffer fish, which flies off like a balloon when it is beaten."""

import math

from game.content.level import Level
from game.gfx import sprites
from game.kinds.pests.pest import PestState
from game.kinds.pests.puffer import PufferView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.pests.pest import bubble_when_beaten
from game.view.things.placing import set_down

FLIGHT_TIME = 0.9  # s


def _puffer(scene: Scene, puffer: PufferView, level: Level) -> None:
    if puffer.state != PestState.BEATEN:
        set_down(scene, puffer, "river/puffer", int(scene.seconds * 3 + puffer.id) % 2, radius=puffer.radius, bob=3)
    elif (flown := scene.moment.age(puffer.since) / FLIGHT_TIME) < 1:  # off it goes, like a balloon
        x = puffer.x + (260 * flown + 50 * math.sin(flown * 19)) * (1 if puffer.id % 2 else -1)
        sprite = scene.atlas.sprite("river/puffer", 2 + (flown > 0.2))
        size = min(1.0, 3 * (1 - flown))
        scene.hang(sprites.stretched(sprite, size, size), x, puffer.y, 420 * flown + 44 * math.cos(flown * 19) - 44)


LOOK = Look(PufferView, _puffer, on_state=bubble_when_beaten)
