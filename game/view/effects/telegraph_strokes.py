"""The strokes that Dozer's warnings are drawn with: beads, arrows and washes of colour, over the terrain."""

import math

import pygame

from game.core.command import Vec
from game.core.frame import Mark
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.pixels import clear
from game.gfx.strip_blitter import at
from game.kinds.dog.attacks import ATTACKS
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene

BEAD_SPACING = 18  # px
_FACINGS = 24

Paint = tuple[int, int, int, int]


def paint(mark: Mark, alpha: int, pallor: float = 0) -> Paint:
    red, green, blue, _ = pygame.Color(ATTACKS[mark.attack].colour).lerp("white", 0.45 if mark.live else pallor)
    return red, green, blue, alpha


def glaze(scene: Scene, areas: list[tuple[list[Vec], Paint]]) -> None:
    """See-through polygons, each within the first."""
    outlines = [[(round(x * scene.scale), round(y * scene.scale)) for x, y in area] for area, _ in areas]
    xs, ys = zip(*outlines[0], strict=True)
    left, top = min(xs), min(ys)
    sheet = clear((max(xs) - left + 1, max(ys) - top + 1))
    for corners, (_, colour) in zip(outlines, areas, strict=True):
        pygame.draw.polygon(sheet, colour, [(x - left, y - top) for x, y in corners])
    scene.raised.append(at(sheet, (left, top)))


def outline(scene: Scene, mark: Mark, points: list[Vec]) -> None:
    is_lit = mark.warning > 0.7 and (int(scene.seconds * 6) % 2 or not scene.flashes)
    colour = ATTACKS[mark.attack].colour
    flash = ("white", colour) if mark.z else ("white", "white")  # white alone would be lost on porcelain
    fill, rim = flash if is_lit else (colour, "white")
    stamp(scene, emblem(shapes.disc, 7.5 * scene.scale, fill, 0, rim), points)


def arrows(scene: Scene, mark: Mark, points: list[Vec], turn: float) -> None:
    nudge = (scene.seconds * 2.5 % 1 - 0.5) * (22 if turn else -22)
    arrow = emblem(shapes.chevron, 26 * scene.scale, ATTACKS[mark.attack].colour, turn)
    stamp(scene, arrow, [(x, y + nudge + gap) for gap in (-12, 12) for x, y in points])


def stamp(scene: Scene, sprite: Sprite, points: list[Vec]) -> None:
    (image, (left, top)), scale = sprite, scene.scale
    rect = image.get_rect(x=left, y=top)
    scene.raised += [(image, rect.move(round(x * scale), round(y * scale))) for x, y in points]


def arc(mark: Mark, radius: float, count: int = 0) -> list[Vec]:
    """Points from one end of the mark's arc to the other, or right round its circle."""
    start, sweep = (mark.angle - mark.spread, 2 * mark.spread) if mark.spread else (0.0, math.tau)
    count = count or max(8, round(sweep * radius / BEAD_SPACING))
    turns = (start + sweep * step / count for step in range(count + 1))
    return [(mark.x + radius * math.cos(turn), mark.y + radius * math.sin(turn)) for turn in turns]


def ray(
    mark: Mark, angle: float, start: float, end: float, aside: float = 0, spacing: float = BEAD_SPACING
) -> list[Vec]:
    """Points on a line out from the mark's centre, or `aside` of it."""
    cos, sin = math.cos(angle), math.sin(angle)
    outs = (start + step * spacing for step in range(int((end - start) / spacing) + 1))
    return [(mark.x + cos * out - sin * aside, mark.y + sin * out + cos * aside) for out in outs]


def wedge(mark: Mark) -> list[Vec]:
    left, right = (ray(mark, mark.angle + side * mark.spread, mark.radius / 4, mark.radius) for side in (-1, 1))
    return arc(mark, mark.radius) + left + right


def pointing(shape: shapes.Shape, radius: float, colour: str, angle: float, rim: str = "white") -> Sprite:
    """An emblem with its top toward `angle`."""
    facing = round(angle / math.tau * _FACINGS) % _FACINGS
    return emblem(shape, radius, colour, facing * math.tau / _FACINGS + math.pi / 2, rim)
