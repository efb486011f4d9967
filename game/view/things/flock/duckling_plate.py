"""Draws a duckling plate: a tray with a pad for each duckling."""

from game.content.level import Level
from game.kinds.flock.duckling_plate import DucklingPlateView
from game.kinds.flock.work_place import ring_radius
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.flock.work_place import SHEETS, draw_pads, light_up, react


def _plate(scene: Scene, plate: DucklingPlateView, level: Level) -> None:
    draw_pads(scene, plate, level, (plate.x, plate.y), plate.z)


LOOK = Look(
    DucklingPlateView,
    _plate,
    on_state=react,
    lights=light_up,
    badge_at=lambda plate: (ring_radius(plate.wants) + 46, -34),
    sheets=SHEETS,
)
