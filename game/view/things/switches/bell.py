"""Draws a bell over its mark on the ground, in the colour of its wire."""

from game.content.level import Level
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.finds.aloft import cheer, hang_over_its_mark
from game.view.wiring import wire_of


def _bell(scene: Scene, bell: BellView, level: Level) -> None:
    is_on = bell.state == SwitchState.ON
    swing = (1, 0, 2, 0)[int(scene.seconds * 12) % 4] if is_on and scene.moment.age(bell.since) < 2.5 else 0
    sprite = scene.atlas.sprite(f"harbour/bell/{wire_of(level, bell.id)}", swing)
    hang_over_its_mark(scene, bell, sprite, "" if is_on else "#ffc526")


LOOK = Look(BellView, _bell, on_state=cheer, sheets=("harbour/bell",), badge_at=lambda bell: (0, 110 + bell.above))
