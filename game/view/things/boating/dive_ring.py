"""Draws a dive ring, which wears a star once it has been hit, and the umbrella that may dance over one."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.boating.dive_ring import DiveRingView
from game.kinds.switches.switch import SwitchState
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

RING, UMBRELLA = "river/dive_ring", "prop/umbrella"


def _ring(scene: Scene, ring: DiveRingView, level: Level) -> None:
    is_hit = ring.state == SwitchState.ON
    set_down(scene, ring, RING, is_hit, radius=ring.radius, bob=2, is_flat=True)
    if ring.look == "umbrella" and not is_hit:
        umbrella = sprites.leaning(scene.atlas.sprite(UMBRELLA), 6 * round(3 * math.sin(scene.seconds * 4)))
        scene.stand(umbrella, ring.x, ring.y, ring.z + 14 * abs(math.sin(scene.seconds * 4)))


def _splash(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 4)
    if event.state == SwitchState.ON:
        splashes.celebrate(event.x, event.y, event.z + 40, 30)


LOOK = Look(DiveRingView, _ring, on_state=_splash, sheets=(RING, UMBRELLA))
