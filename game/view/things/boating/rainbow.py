"""Draws a rainbow with a band for each colour that is caught, the next drop, and the gush."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes
from game.kinds.boating.rainbow import GUSH_WIDTH, GushState, GushView, RainbowDropView, RainbowEvent, RainbowView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import danger_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.boating.waterfall import RAINBOW, rainbow_arch

ARCH = 560  # px of radius
BEHIND = 300  # px north of its top at which a gush is sorted, so that it never covers the boat

_SPARKLES = Scatter(Mote.CONFETTI, number=24, speed=420, life=0.9, around=30)


def _rainbow(scene: Scene, rainbow: RainbowView, level: Level) -> None:
    if bands := len(RAINBOW) * rainbow.caught // rainbow.drops:
        left, top, right, bottom = level.objects[rainbow.id].outline.bounds
        scene.lay(rainbow_arch(ARCH, scene.scale, bands), (left + right) / 2, (top + bottom + ARCH) / 2)


def _drop(scene: Scene, drop: RainbowDropView, level: Level) -> None:
    throb = 3 * round(math.sin(scene.seconds * 6))
    scene.hang(landing_mark(scene, 90), drop.x, drop.y, drop.z)
    colour = RAINBOW[drop.number % len(RAINBOW)]
    scene.hang(emblem(shapes.disc, (50 + throb) * scene.scale, colour), drop.x, drop.y, drop.z)
    scene.hang(emblem(shapes.sparkle, 24 * scene.scale, "white", 0, colour), drop.x, drop.y, drop.z)


def _gush(scene: Scene, gush: GushView, level: Level) -> None:
    if gush.state == GushState.GATHERING:
        for step in range(0, int(gush.radius), int(GUSH_WIDTH)):
            scene.lay(danger_mark(scene, round(GUSH_WIDTH / 2) - 12), *along(gush, gush.angle, step))
        return
    for number, step in enumerate(range(0, int(gush.radius), 60)):
        x, y = along(gush, gush.angle, (step + scene.seconds * 1400) % gush.radius)
        puff = scene.atlas.sprite(f"foam/{3 + number % 3}")
        scene.stand(puff, x + 14 * math.sin(number * 2.4), y, 0, depth=y - gush.radius - BEHIND)


def _sparkle(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == RainbowEvent.COMPLETE:
        splashes.celebrate(event.x, event.y, event.z, 60)
    else:
        splashes.particles.scatter(_SPARKLES, event.x, event.y, event.z)


LOOK = Look(RainbowView, _rainbow, on_state=_sparkle)
DROP_LOOK = Look(RainbowDropView, _drop)
GUSH_LOOK = Look(GushView, _gush, sheets=("foam/",))
