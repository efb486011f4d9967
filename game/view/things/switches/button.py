"""Draws a button in the colour of its wire, with lamps that count its time down."""

import math

from game.content.level import Level
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.switches.button import ButtonView
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import flash_ring, on_entering
from game.view.wiring import wire_of


def _button(scene: Scene, button: ButtonView, level: Level) -> None:
    is_on, colour = button.state == SwitchState.ON, wire_of(level, button.id)
    set_down(scene, button, f"thing/button/{colour}", 2 * is_on, radius=56, is_flat=True)
    if is_on:
        lamp = emblem(shapes.disc, 6 * scene.scale, WIRE_COLOURS[colour])
        for dot in range(math.ceil(button.time_left * 20)):
            turn = dot / 20 * math.tau
            scene.stand(lamp, button.x + 76 * math.sin(turn), button.y - 70 * math.cos(turn), button.z + 2)


LOOK = Look(ButtonView, _button, on_state=on_entering(SwitchState.ON, flash_ring), badge_at=lambda button: (62, -34))
