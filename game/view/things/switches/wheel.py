"""Draws a wheel in the colour of its wire."""

import math

from game.content.level import Level
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.wheel import WheelView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import flash_ring, on_entering
from game.view.wiring import wire_of


def _wheel(scene: Scene, wheel: WheelView, level: Level) -> None:
    name = f"thing/wheel/{wire_of(level, wheel.id)}"
    set_down(scene, wheel, name, int(wheel.angle / (math.tau / 6) * scene.atlas.frames(name)), radius=44)


LOOK = Look(WheelView, _wheel, on_state=on_entering(SwitchState.ON, flash_ring), badge_at=lambda wheel: (0, 150))
