"""Ties what is in the air to the spot beneath it."""

from game.view.effects.particle_sprites import bead
from game.view.scene import Scene

GAP = 28  # px between beads


def add_beads(scene: Scene, x: float, y: float, low: float, high: float, colour: str) -> None:
    """Add a rising string of beads between two heights. It is in front of whatever stands at its foot."""
    sprite = bead(5 * scene.scale, "#ffffff", colour)
    for height in range(int(scene.seconds * 30) % GAP, int(high - low), GAP):
        scene.hang(sprite, x, y, low + height)
