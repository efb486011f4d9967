"""Draws a bell over its mark on the ground, in the colour of its wire."""

from game.content.level import Level
from game.core.command import Vec
from game.kinds.switches.bell import BellProperties, BellView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.finds.aloft import cheer, hang_over_its_mark
from game.view.wiring import wire_of

_RINGS_FOR, _LIFT, _OUT_OF_SIGHT = 1.2, 260.0, 1600.0  # s, px/s² and px


def _bell(scene: Scene, bell: BellView, level: Level) -> None:
    is_on = bell.state == SwitchState.ON
    swing = (1, 0, 2, 0)[int(scene.seconds * 12) % 4] if is_on and scene.moment.age(bell.since) < 2.5 else 0
    sprite = scene.atlas.sprite(f"harbour/bell/{wire_of(level, bell.id)}", swing)
    about = level.objects[bell.id].properties
    if is_on and isinstance(about, BellProperties) and not about.seconds:
        # A bell that is rung for good floats off on its balloons, so that those still to ring stand out.
        if (rise := _LIFT * max(0.0, scene.moment.age(bell.since) - _RINGS_FOR) ** 2) < _OUT_OF_SIGHT:
            scene.stand(sprite, bell.x, bell.y, bell.z + bell.above + rise, bell.y + bell.z)
    else:
        hang_over_its_mark(scene, bell, sprite, "" if is_on else "#ffc526")


def _badge_at(bell: BellView) -> Vec:
    return 0, 0 if bell.state == SwitchState.ON else 110 + bell.above


LOOK = Look(BellView, _bell, on_state=cheer, sheets=("harbour/bell",), badge_at=_badge_at)
