"""Draws a plate in the colour of its wire."""

from game.content.level import Level
from game.kinds.switches.plate import PlateView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import flash_ring, on_entering
from game.view.wiring import wire_of


def _plate(scene: Scene, plate: PlateView, level: Level) -> None:
    set_down(
        scene, plate, f"thing/plate/{wire_of(level, plate.id)}", round(plate.pressure * 2), radius=56, is_flat=True
    )


# Its badge is clear of the duck that sits on it.
LOOK = Look(PlateView, _plate, on_state=on_entering(SwitchState.ON, flash_ring), badge_at=lambda plate: (62, -34))
