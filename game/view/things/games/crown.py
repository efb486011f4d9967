"""Draws a crown, over its place or on the duck that wears it."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import DuckView, Frame
from game.gfx import sprites
from game.kinds.games.crown import CrownEvent, CrownView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import twinkle

_ON_THE_HEAD = 78.0  # px above a duck's base
_STARS = Scatter(Mote.STAR, number=2, speed=150, life=0.7, lift=160, above=120)


def wear_crown(scene: Scene, duck: DuckView) -> None:
    x, y = duck.x + 8 * math.cos(duck.facing), duck.y + 5 * math.sin(duck.facing)
    scene.hang(scene.atlas.sprite("games/crown"), x, y, duck.z + _ON_THE_HEAD)


def _crown(scene: Scene, crown: CrownView, level: Level) -> None:
    if crown.wearer:
        wear_crown(scene, scene.moment.duck(crown.wearer))
    else:
        sprite = sprites.resized(scene.atlas.sprite("games/crown"), 1.5)
        scene.stand(sprite, crown.x, crown.y, crown.z + 40 + 8 * math.sin(scene.seconds * 3))
        twinkle(scene, crown, 60)


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == CrownEvent.TAKEN:
        splashes.celebrate(event.x, event.y, event.z, 16)
    elif event.state == CrownEvent.SCORED:
        splashes.particles.scatter(_STARS, event.x, event.y, event.z)


LOOK = Look(CrownView, _crown, on_state=_on_state, sheets=("games/crown",))
