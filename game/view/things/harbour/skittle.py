"""Draws a skittle sailing, wobbling, or knocked spinning into the air and floating on its side."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.maths import hop
from game.gfx import sprites
from game.kinds.harbour.skittle import SKITTLE, SkittleState, SkittleView
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

_TUMBLES_FOR, _SINKS_IN = 0.9, 2.5  # s


def _skittle(scene: Scene, skittle: SkittleView, level: Level) -> None:
    name = "harbour/tough_skittle" if SKITTLE.properties_in(level, skittle.id).tough else "harbour/skittle"
    x, y, z, age = skittle.x, skittle.y, skittle.z, scene.moment.age(skittle.since)
    sprite = scene.atlas.sprite(name, skittle.state != SkittleState.SAILING)
    if skittle.state != SkittleState.FALLEN:
        lean = 20 * math.sin(age * 16) * max(0.0, 1 - age) if skittle.state == SkittleState.WOBBLING else 0.0
        scene.lay(sprites.shadow(44, scene.scale), x, y, z)
        scene.stand(
            sprites.turned(springing(scene, skittle, sprite), 5 * round(lean / 5)),
            x,
            y,
            z + 2 * math.sin(scene.seconds * 3),
        )
    elif age < _TUMBLES_FOR:
        share = age / _TUMBLES_FOR
        scene.hang(sprites.turned(sprite, 30 * round(15 * share)), x - 90 * share, y, z + hop(220, share))
    elif age < _SINKS_IN:
        scene.stand(sprites.turned(sprite, 90), x - 90, y, z)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 1.0)
    if event.state == SkittleState.FALLEN:
        splashes.celebrate(event.x, event.y, event.z, 24)


LOOK = Look(SkittleView, _skittle, on_state=_react, sheets=("harbour/skittle", "harbour/tough_skittle"))
