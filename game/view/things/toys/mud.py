"""Draws a heap of mud that dwindles as it is washed."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.toys.mud import MudState, MudView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.reactions import on_entering

MUD_RADIUS = 70  # as baked

_CLODS = Splash(Mote.MUD, number=16, speed=280, rise=460, around=30, above=10)
_SPARKLES = Scatter(Mote.SPARKLE, number=10, speed=200, life=0.9, around=50, above=20)
_BUBBLES = Scatter(Mote.BUBBLE, number=12, speed=160, life=1.2, around=50, lift=110, above=20)


def _mud(scene: Scene, mud: MudView, level: Level) -> None:
    if mud.share_left > 0:
        frame = min(scene.atlas.frames("thing/mud") - 1, int((1 - mud.share_left) * scene.atlas.frames("thing/mud")))
        size = mud.radius / MUD_RADIUS or 1
        sprite = sprites.resized(scene.atlas.sprite("thing/mud", frame, dry=mud.z >= 1), size)
        scene.lay(
            sprites.shadow(4 * round(mud.radius * (0.13 + 0.14 * mud.share_left)) + 4, scene.scale),
            mud.x + 8,
            mud.y + 10,
            mud.z,
        )
        scene.stand(sprite, mud.x, mud.y, mud.z)


def _wash_away(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    particles.splash(_CLODS, x, y, z)
    particles.scatter(_SPARKLES, x, y, z)
    particles.scatter(_BUBBLES, x, y, z)


LOOK = Look(MudView, _mud, on_state=on_entering(MudState.CLEAN, _wash_away))
