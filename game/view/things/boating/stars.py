"""Draws the stars that are left on a string, and a sparkle as each is taken."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.kinds.boating.boat import DECK
from game.kinds.boating.stars import StarsEvent, StarsProperties, StarsView, stars_of
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene

_SPARKLES = Scatter(Mote.SPARKLE, number=4, speed=260, life=0.5, around=20, above=30)


def _stars(scene: Scene, string: StarsView, level: Level) -> None:
    placed = level.objects[string.id]
    assert isinstance(placed.properties, StarsProperties)
    size = 1.0 if placed.properties.do.steps else 0.66  # those that unlock something are grander
    for number, (x, y, z) in enumerate(stars_of(placed)):
        if not string.left or string.left[number]:
            star = _star(scene.atlas.sprite("thing/star", int(scene.seconds * 12) - number), size)
            scene.lay(sprites.shadow(20, scene.scale), x, y)
            scene.stand(star, x, y, z + DECK / 2 + 4 * math.sin(scene.seconds * 5 - number))


@cached
def _star(sprite: Sprite, size: float) -> Sprite:
    return sprites.stretched(sprite, size, size)


def _sparkle(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == StarsEvent.COMPLETE:
        splashes.celebrate(event.x, event.y, event.z, 20)
    else:
        splashes.particles.scatter(_SPARKLES, event.x, event.y, event.z)


LOOK = Look(StarsView, _stars, on_state=_sparkle)
