"""Draws a stamp crane's foot and its ink pad. The stamp is drawn as the crane's pallet."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.harbour.stamp_crane import InkPadView, StampCraneView, StampEvent
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.harbour.crane import draw_foot

_BLOTS = Scatter(Mote.GOO, number=18, speed=340, life=0.6, around=70, above=20)
_DUST = Scatter(Mote.PUFF, number=8, speed=260, life=0.4, around=70)


def _ink_pad(scene: Scene, pad: InkPadView, level: Level) -> None:
    scene.stand(scene.atlas.sprite("harbour/ink_pad"), pad.x, pad.y, pad.z, pad.y + pad.z - 260)
    if pad.is_wanted:
        scene.stand(landing_mark(scene, 66), pad.x, pad.y, pad.z + 10, pad.y + pad.z - 259)


def _thump(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if isinstance(event.state, StampEvent):
        splashes.particles.scatter(_BLOTS if event.state == StampEvent.INK else _DUST, event.x, event.y, event.z)


LOOK = Look(StampCraneView, draw_foot, on_state=_thump, sheets=("harbour/",))
INK_PAD_LOOK = Look(InkPadView, _ink_pad)
