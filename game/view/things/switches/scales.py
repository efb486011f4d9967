"""Draws the scales in the colour of their wire."""

from typing import Any

from game.content.level import Level, MapObject
from game.kinds.switches.scales import ScalesView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.reactions import on_entering, throw_confetti
from game.view.things.scenery.line import paint_on
from game.view.wiring import wire_of


def _scales(scene: Scene, scales: ScalesView, level: Level) -> None:
    sprite = scene.atlas.sprite(f"thing/scales/{wire_of(level, scales.id)}", int(scales.state == SwitchState.ON))
    paint_on(scene, sprite, scales.x, scales.y - scales.z)


def _sheets_for(scales: MapObject[Any], level: Level) -> list[str]:
    return [f"thing/scales/{wire_of(level, scales.id)}"]


LOOK = Look(
    ScalesView,
    _scales,
    on_state=on_entering(SwitchState.ON, throw_confetti),
    badge_at=lambda scales: (120, -150),
    sheets_for=_sheets_for,
)
