"""Draws the class `plate`."""

from game.content.level import Level
from game.kinds.switches.plate import PlateView
from game.view.look import Look
from game.view.scene import Scene
from game.view.terrain.plan import wire_colour
from game.view.things.placing import set_down


def _plate(scene: Scene, plate: PlateView, level: Level) -> None:
    set_down(scene, plate, f"thing/plate/{wire_colour(plate.wire)}", round(plate.pressure * 2), radius=56, is_flat=True)


LOOK = Look(PlateView, _plate)
