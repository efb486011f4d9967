"""Draws what hangs in the air over a mark on the ground."""

import math

from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.kinds.finds.glow_star import GlowStarState, GlowStarView
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import bead
from game.view.effects.splashes import Splashes
from game.view.scene import Scene


def hang_over_its_mark(scene: Scene, thing: BellView | GlowStarView, sprite: Sprite, colour: str) -> None:
    """A shadow and a line of beads tell what it is above."""
    x, y, z = thing.x, thing.y, thing.z
    if colour and thing.above > 60:
        scene.stand(sprites.shadow(44, scene.scale, 0.5), x, y, z, y + z - 60)
        for height in range(int(scene.seconds * 30) % 40, int(thing.above) - 30, 40):
            scene.stand(bead(4 * scene.scale, "#ffffff", colour), x, y, z + height, y + z)
    scene.stand(sprite, x, y, z + thing.above + 5 * math.sin(scene.seconds * 2 + thing.id))


def cheer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    thing = frame.things.get(event.id)
    if isinstance(thing, BellView | GlowStarView) and event.state in (SwitchState.ON, GlowStarState.TAKEN):
        splashes.celebrate(event.x, event.y, event.z + thing.above - 80, 28)
