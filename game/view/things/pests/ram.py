"""Draws the dots along the way that a shot would send a ram. They turn gold when it would hit."""

from game.core.geometry import along
from game.gfx import shapes
from game.kinds.pests.ram import RamView
from game.view.effects.particle_sprites import emblem
from game.view.ground_marks import LANDING
from game.view.scene import Scene

DOT_GAP = 44  # px


def add_dots(scene: Scene, ram: RamView, dots: int) -> None:
    if scene.moment.now.cutscene:
        return
    size, colour = (13, LANDING) if ram.is_lined_up else (9, "white")
    for dot in range(dots):
        reach = ram.radius + 16 + DOT_GAP * (dot + scene.seconds * 2 % 1)
        scene.lay(emblem(shapes.disc, size * scene.scale, colour), *along(ram, ram.angle, reach))
