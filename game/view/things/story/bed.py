"""Draws a bed, with an arrow while it waits for a duck and snores once the duck is asleep."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.gfx import shapes
from game.gfx.sprites import shadow
from game.kinds.story.bed import BedState, BedView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle

SNORES, SNORE_LIFE = 3, 3.0  # in the air at once, and seconds for each

_HEARTS = Scatter(Mote.HEART, number=3, speed=120, life=1.2, around=50, lift=90, above=130)


def _bed(scene: Scene, bed: BedView, level: Level) -> None:
    # Both go behind whoever lies on the pillows.
    scene.stand(shadow(round(bed.radius * 1.1), scene.scale), bed.x + 12, bed.y + 10, bed.z).depth -= bed.radius + 11
    set_down(scene, bed, "prop/nest", radius=0).depth -= bed.radius
    if bed.state == BedState.MADE:
        twinkle(scene, bed, bed.radius)
        z = bed.z + 130 + 16 * abs(math.sin(scene.seconds * 4))
        scene.hang(emblem(shapes.chevron, 26 * scene.scale, "#ffc526", math.pi), bed.x, bed.y, z)
    elif bed.state == BedState.ASLEEP:
        _add_snores(scene, bed)


def _add_snores(scene: Scene, bed: ThingView) -> None:
    for snore in range(SNORES):
        if (lives := scene.moment.age(bed.since) / SNORE_LIFE - snore / SNORES) > 0:
            life = lives % 1
            radius = max(2, round(min(8 + 22 * life, 160 * (1 - life)))) * scene.scale
            x, z = bed.x + 36 + 50 * life + 12 * math.sin(life * 7), bed.z + 150 + 130 * life
            scene.hang(emblem(shapes.zed, radius, "#9db8ff", -0.2), x, bed.y, z)


def _plump(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BedState.TAKEN:
        splashes.particles.scatter(_HEARTS, event.x, event.y, event.z)


LOOK = Look(BedView, _bed, on_state=_plump, sheets=("prop/nest",))
