"""The order in which the tub is painted, from its floor up."""

import math

import pygame

from game.core.command import Player, Vec
from game.gfx.cache import cached_briefly
from game.gfx.pixels import clear
from game.gfx.strip_blitter import BlitLayer, Placement, at
from game.view.scene import Scene
from game.view.terrain.chunk import Chunk

LINE = "#fffdf4"


def beds(chunks: list[Chunk]) -> BlitLayer:
    return BlitLayer([(chunk.bed, chunk.open_water) for chunk in chunks if chunk.bed])


def terrain(chunks: list[Chunk]) -> list[Placement]:
    return [(chunk.relief.image, chunk.relief.rect) for chunk in chunks if chunk.relief]


class SceneLayers:
    """A scene, ready for either half."""

    def __init__(self, scene: Scene) -> None:
        goo = [(chunk.goo.image, chunk.goo.rect) for chunk in scene.chunks if chunk.goo]
        self.scene, self.beds = scene, beds(scene.chunks)
        self._under = BlitLayer(scene.sunken), BlitLayer(scene.glints, pygame.BLEND_RGB_ADD)
        self._flat = BlitLayer([*goo, *scene.afloat, *terrain(scene.chunks), *scene.standing, *scene.raised])
        self._over = BlitLayer([*(_string(tuple(line), scene.scale) for line in scene.lines), *scene.overhead])

    def seen_by(self, player: Player | None, view: pygame.Rect, air: list[Placement]) -> list[BlitLayer]:
        """All that goes over the beds."""
        figures = [(it.image, it.rect) for it in self.scene.figures if not it.only_for or it.only_for is player]
        return [*self._under, BlitLayer([*self._flat.touching(view), *figures, *self._over.touching(view), *air])]


@cached_briefly  # a crane's ropes hang still
def _string(line: tuple[Vec, ...], scale: float) -> Placement:
    xs, ys = ([value * scale for value in values] for values in zip(*line, strict=True))
    strands, left, top = max(1, round(1.6 * scale)), math.floor(min(xs)) - 1, math.floor(min(ys)) - 1
    image = clear((math.ceil(max(xs)) - left + strands + 1, math.ceil(max(ys)) - top + strands + 1))
    image.fill(f"{LINE}00")  # its soft edges are mixed with this, and black would darken them
    for strand in range(strands):
        points = [(x - left + strand / 2, y - top + strand) for x, y in zip(xs, ys, strict=True)]
        pygame.draw.aalines(image, LINE, False, points)
    return at(image, (left, top))
