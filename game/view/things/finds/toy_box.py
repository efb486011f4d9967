"""Draws a toy box, which rattles until it is unwrapped."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.finds.toy_box import TOY_BOX_RADIUS, ToyBoxState, ToyBoxView
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle


def _toy_box(scene: Scene, box: ToyBoxView, level: Level) -> None:
    if box.state == ToyBoxState.OPEN:
        set_down(scene, box, "thing/toy_box", int(min(3, scene.moment.age(box.since) * 14)), radius=TOY_BOX_RADIUS)
        return
    figure = set_down(scene, box, "thing/toy_box", radius=TOY_BOX_RADIUS, bob=1.6)
    if scene.seconds % 2.5 < 0.5:
        figure.rect.x += round(3 * scene.scale * math.sin(scene.seconds * 45))
    twinkle(scene, box, 56)


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.celebrate(event.x, event.y, event.z, 70)


LOOK = Look(ToyBoxView, _toy_box, on_state=_on_state)
