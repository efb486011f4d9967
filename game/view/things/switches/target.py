"""Draws a target, with lamps that count its time down. It lights the gloom, brightly once it is on."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TargetView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.wiring import NO_WIRE, wire_of

DIM_LIGHT, LIT_LIGHT = 84, 420  # px

_HIT_STARS = Scatter(Mote.STAR, number=6, speed=380, life=0.5, above=60)


def _target(scene: Scene, target: TargetView, level: Level) -> None:
    is_on = target.state == SwitchState.ON
    if target.look == "jelly":
        set_down(scene, target, "river/jelly", is_on and 1 + int(scene.seconds * 5) % 2, radius=40, bob=5)
        if (wire := wire_of(level, target.id)) != NO_WIRE:  # a jelly has no paint, so it wears a bead
            scene.stand(
                emblem(shapes.disc, 13 * scene.scale, WIRE_COLOURS[wire]), target.x, target.y + 1, target.z + 76
            )
    else:
        set_down(scene, target, f"river/bullseye/{wire_of(level, target.id)}", is_on, radius=target.radius, bob=2)
    if is_on and target.until > target.since:
        add_countdown(scene, target, target.time_left, level)


def add_countdown(scene: Scene, thing: ThingView, share: float, level: Level, height: float = 58) -> None:
    """Add a ring of lamps, of which the share is left."""
    lamp = emblem(shapes.disc, 5 * scene.scale, WIRE_COLOURS[wire_of(level, thing.id)])
    for dot in range(math.ceil(share * 16)):
        turn = dot / 16 * math.tau
        scene.hang(lamp, thing.x + 58 * math.sin(turn), thing.y - 56 * math.cos(turn), thing.z + height)


def _flash(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == SwitchState.ON:
        splashes.particles.scatter(_HIT_STARS, event.x, event.y, event.z)
        splashes.particles.ring(event.x, event.y, event.z, 130, colour="#fff3a0")


def _lights(scene: Scene, target: TargetView, level: Level) -> list[Light]:
    return [Light(target.x, target.y - 36, LIT_LIGHT if target.state == SwitchState.ON else DIM_LIGHT)]


LOOK = Look(
    TargetView,
    _target,
    on_state=_flash,
    lights=_lights,
    sheets=("river/bullseye", "river/jelly"),
    badge_at=lambda target: (0, 130),
)
