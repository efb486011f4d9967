"""Draws a scrubber, in the gold rings to which Dozer must be towed."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.rescue.scrubber import ScrubberState, ScrubberView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_SHEET = "rescue/scrubber"
_SUDS = Splash(Mote.SUDS, number=2, speed=380, rise=420, around=50, above=90)
_BUBBLES = Scatter(Mote.BUBBLE, number=1, speed=260, life=1.2, around=70, lift=120, above=110)


def _scrubber(scene: Scene, brush: ScrubberView, level: Level) -> None:
    is_spinning = brush.state in (ScrubberState.SPINNING, ScrubberState.SCRUBBING)
    if brush.state != ScrubberState.DONE:
        scene.lay(landing_mark(scene, 150), brush.x, brush.y)
        set_down(scene, brush, _SHEET, int(scene.seconds * 22) * is_spinning, radius=56, bob=2)


def _lather(splashes: Splashes, brush: ScrubberView, frame: Frame) -> None:
    if brush.state == ScrubberState.SCRUBBING and frame.tick % 2:
        splashes.particles.splash(_SUDS, brush.x, brush.y, brush.z)
        splashes.particles.scatter(_BUBBLES, brush.x, brush.y, brush.z)


def _finish(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == ScrubberState.DONE:
        splashes.particles.scatter(_BUBBLES._replace(number=30), event.x, event.y, event.z)
        splashes.celebrate(event.x, event.y, event.z + 80, 30)


LOOK = Look(ScrubberView, _scrubber, on_state=_finish, on_tick=_lather, sheets=(_SHEET,))
