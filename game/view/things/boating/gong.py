"""Draws a gong, which wears a star once it has been rung."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.boating.gong import GongView
from game.kinds.switches.switch import SwitchState
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down


def _gong(scene: Scene, gong: GongView, level: Level) -> None:
    set_down(scene, gong, "river/gong", gong.state == SwitchState.ON, radius=gong.radius, bob=2)


def _ring(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == SwitchState.ON:
        splashes.celebrate(event.x, event.y, 70, 16)
        for delay in (0, 0.12, 0.24):
            splashes.particles.ring(event.x, event.y, 70, 260, 0.6, "#fff3a0", delay, flatness=1)


LOOK = Look(GongView, _gong, on_state=_ring, badge_at=lambda gong: (0, 170), sheets=("river/gong",))
