"""Steam and soap bubbles, and the spots where the water bubbles. All are formulas of place and time."""

import math

import pygame

from game.content.tables.palettes import Palette
from game.gfx.atlas import Sprite
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import chance, faded
from game.gfx.sprites import centred
from game.gfx.strip_blitter import Placement, at
from game.view.effects.particle_sprites import Mote, bead, cloud, mote, soap_bubble
from game.view.scene import Scene
from game.view.terrain.chunk import Chunk
from game.view.terrain.floor import Vent

BUBBLE_SPACING = 430  # map px
BUBBLE_PARALLAX = 1.22  # they drift nearer to the eye than the water is
STEAM_SPACING = 1250
STEAM_PARALLAX = 1.35
STEAM_STAGES = 24
SUDS_LIFE, SUDS_STEPS = 2.5, 20  # seconds, and pictures in that time
DOMES = {"hot": ("#fff0d8", "#ffa47c", 1.5), "goo": ("#d2a6ff", "#7a3fd0", 0.35)}  # light, dark, bubbles a second


def drifting(view: pygame.Rect, seconds: float, scale: float, palette: Palette) -> list[Placement]:
    """What floats between the eye and the tub."""
    blits = []
    spacing = STEAM_SPACING * min(1.0, 0.22 / max(0.01, palette.mist))
    for x, y, luck in _lattice(view, scale, spacing, STEAM_PARALLAX, (seconds * 15, seconds * -11), 170):
        blits.append(_at(_wisp(int(luck * 3), scale, palette.mist, palette.steam), x, y))
    for x, y, luck in _lattice(view, scale, BUBBLE_SPACING, BUBBLE_PARALLAX, (seconds * 9, seconds * -24), 60):
        sway = seconds * (0.6 + luck) + luck * 40
        bubble = soap_bubble((11 + 4 * int(luck * luck * 7)) * scale)
        blits.append(_at(bubble, x + 22 * scale * math.sin(sway), y + 9 * scale * math.cos(sway * 1.3)))
    return blits


def add_fizz(scene: Scene, views: list[pygame.Rect]) -> None:
    seconds, scale = scene.seconds, scene.scale
    views = [view.inflate(20 * scale, 200 * scale) for view in views]
    for chunk in scene.chunks:
        if (chunk.vents or chunk.shore_vents) and chunk.rect.collidelist(views) >= 0:
            scene.afloat += suds_of(chunk, seconds, scale)
            for vent in chunk.vents:
                scene.afloat.append(_dome(vent, seconds, scale))
                if vent.look == "hot" and vent.phase < 0.3:
                    scene.overhead.append(_plume(vent, seconds, scale))


def suds_of(chunk: Chunk, seconds: float, scale: float) -> list[Placement]:
    """They come and go along a shore."""
    step = int(seconds / SUDS_LIFE * SUDS_STEPS) % SUDS_STEPS
    if step not in chunk.suds:
        chunk.suds[step] = [
            _at(mote(Mote.SUDS, int(phase * 2.6), (step / SUDS_STEPS + phase * 7) % 1, scale), x * scale, y * scale)
            for _, x, y, phase in chunk.shore_vents
        ]
    return chunk.suds[step]


def _dome(vent: Vent, seconds: float, scale: float) -> Placement:
    """A bubble that swells and bursts in a pool."""
    look, x, y, phase = vent
    light, dark, rate = DOMES[look]
    life = (seconds * rate * (0.7 + 0.6 * phase) + phase * 7) % 1
    radius = max(2, round((7 + 11 * phase) * math.sqrt(life) * scale))
    return _at(bead(radius, light, dark) if life < 0.85 else soap_bubble(radius + 3), x * scale, y * scale)


def _plume(vent: Vent, seconds: float, scale: float) -> Placement:
    life = (seconds * 0.35 + vent.phase * 31) % 1
    x, y = vent.x + 24 * math.sin(life * 4 + vent.phase * 50), vent.y - life * 170
    return _at(_steam(int(life * STEAM_STAGES), scale), round(x * scale), round(y * scale))


def _at(sprite: Sprite, x: float, y: float) -> Placement:
    image, (left, top) = sprite
    return at(image, (math.floor(x) + left, math.floor(y) + top))


def _lattice(
    view: pygame.Rect, scale: float, spacing: float, parallax: float, drift: tuple[float, float], reach: float
) -> list[tuple[float, float, float]]:
    """One thing in each square of an endless drifting grid: where it shows, and a number of its own."""
    left, top = view.x * parallax - drift[0] * scale, view.y * parallax - drift[1] * scale
    pitch, reach = spacing * scale, reach * scale
    west, north, east, south = left - reach, top - reach, left + view.width + reach, top + view.height + reach
    lots = _lots(pitch, int(west // pitch), int(north // pitch), int(east // pitch), int(south // pitch))
    across, down = view.x - left, view.y - top
    return [(x + across, y + down, luck) for x, y, luck in lots if west < x < east and north < y < south]


@cached_briefly
def _lots(pitch: float, west: int, north: int, east: int, south: int) -> list[tuple[float, float, float]]:
    return [
        ((column + chance(column, row, 1)) * pitch, (row + chance(column, row, 2)) * pitch, chance(column, row, 3))
        for row in range(north, south + 1)
        for column in range(west, east + 1)
    ]


@cached
def _wisp(number: int, scale: float, thickness: float, colour: str) -> Sprite:
    return centred(faded(cloud(170 * scale, number), thickness, colour))


@cached
def _steam(renderer: int, scale: float) -> Sprite:
    life = (renderer + 0.5) / STEAM_STAGES
    return centred(faded(cloud((36 + 60 * life) * scale, 1), 0.62 * math.sin(life**0.7 * math.pi)))
