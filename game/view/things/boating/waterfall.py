"""Draws a waterfall's sheet, foam and rainbow, for only the stretch that is in view."""

import functools
import math
from collections.abc import Iterable

import numpy as np
import pygame

from game.content.level import Level
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, ease, length, mix, opaque, packed, painted, ramp, rgb, surface_of
from game.gfx.strip_blitter import at
from game.kinds.boating.rainbow import RainbowProperties
from game.kinds.boating.waterfall import WaterfallView
from game.view.effects.particle_sprites import Mote, bead, mote
from game.view.effects.particles import Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene

TILE = 320  # px: the sheet repeats this often, across and down
FALL_SPEED = 1100  # px/s
LIP, FOOT = 90, 200  # px over which the sheet curls out of the river, and vanishes in spray
MARGIN = 120  # px beyond a view from which foam and mist can reach into it
RAINBOW = ("#b088f0", "#569cf6", "#5cdc8c", "#ffe84a", "#ffa040", "#ff5a6a")
BAND = 15  # px
SHADES_A_BAND = 40

_SPRAY = Splash(number=2, speed=260, rise=700)


def _waterfall(scene: Scene, fall: WaterfallView, level: Level) -> None:
    left, top, right, bottom = level.objects[fall.id].outline.bounds
    scale = scene.scale
    face = pygame.Rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale)
    seen = [view.inflate(2 * MARGIN * scale, 2 * MARGIN * scale) for view in scene.views]
    _add_sheet(scene, face, seen)
    spans = [(view.left / scale, view.right / scale) for view in seen]
    _add_foam(scene, left, right, top, bottom, spans)
    if not _has_one_to_gather(level) and (radius := 20 * round(min(right - left, 900) * 0.62 / 20)):
        scene.hang(rainbow_arch(radius, scale, len(RAINBOW)), fall.x, bottom + 130, 0)


@functools.lru_cache(1)
def _has_one_to_gather(level: Level) -> bool:
    return any(isinstance(placed.properties, RainbowProperties) for placed in level.objects.values())


def _steps_in(spans: Iterable[tuple[float, float]], start: float, stop: float, step: float) -> list[tuple[int, float]]:
    """The number and place of each step from `start` to `stop` that is in one of the spans, or just before it."""
    last = math.ceil((stop - start) / step)
    ranges = (range(max(0, int((a - start) // step)), min(last, math.ceil((b - start) / step))) for a, b in spans)
    return [(number, start + number * step) for number in sorted(set().union(*ranges))]


def _add_sheet(scene: Scene, face: pygame.Rect, seen: list[pygame.Rect]) -> None:
    scale, sheet = scene.scale, _sheet(scene.scale)
    first = face.top + round(scene.seconds * FALL_SPEED * scale) % sheet.height - sheet.height
    rows = _steps_in(((view.top, view.bottom) for view in seen), first, face.bottom, sheet.height)
    for _, x in _steps_in(((view.left, view.right) for view in seen), face.left, face.right, sheet.width):
        for _, y in rows:
            if part := sheet.get_rect(x=x, y=y).clip(face):
                scene.afloat.append((sheet.subsurface(part.move(-x, -y)), part))
        width = min(sheet.width, face.right - round(x))
        scene.afloat.append(at(_veil(width, scale, is_lip=True), (x, face.top - round(LIP / 3 * scale))))
        scene.afloat.append(at(_veil(width, scale, is_lip=False), (x, face.bottom - round(FOOT * scale))))


def _add_foam(
    scene: Scene, left: float, right: float, lip: float, foot: float, seen: list[tuple[float, float]]
) -> None:
    for number, x in _steps_in(seen, left + 10, right, 22):
        boil = math.sin(scene.seconds * 9 + number * 2.4)
        scene.lay(bead(round(11 + 3 * boil) * scene.scale, "white", "#bfe6fb", 0), x, lip - 22 + 5 * boil)
    for number, x in _steps_in(seen, left + 20, right, 46):
        boil = math.sin(scene.seconds * 7 + number * 2.4)
        puff = scene.atlas.sprite(f"foam/{2 + number * 5 % 4}")
        scene.stand(puff, x + 8 * boil, foot + 50 * (number % 2) - 14 * boil, 0, depth=foot - 420)
        life = (scene.seconds * 0.6 + chance(number)) % 1
        scene.hang(mote(Mote.PUFF, 3, life, scene.scale), x + 30 * math.sin(number + life * 4), foot, 320 * life)


@cached
def _sheet(scale: float) -> pygame.Surface:
    """Ropes of water, from waves that all fit the tile a whole number of times."""
    turn = np.linspace(0, math.tau, round(TILE * scale), endpoint=False, dtype=np.float32)
    x, y = turn[None], turn[:, None]
    ropes = np.sin(5 * x + 1.3 * np.sin(2 * x) + 0.35 * np.sin(y + 3 * x))
    gouts = np.sin(y + 5 * np.sin(3 * x) + 2.5 * np.sin(7 * x + 1)) * np.sin(13 * x + 0.4 * np.sin(y + x))
    colour = mix(rgb("#27a0dc"), rgb("#8fe4f8"), ease(ropes, -1, 1))
    return opaque(painted(mix(colour, rgb("white"), ease(gouts + 0.3 * ropes, 0.45, 0.8))))


@cached
def _veil(width: int, scale: float, *, is_lip: bool) -> pygame.Surface:
    down = np.linspace(0, 1, round((LIP if is_lip else FOOT) * 1.4 * scale), dtype=np.float32)[:, None]
    if is_lip:  # the glassy curl, and the shade under it
        colour = mix(rgb("#e6fdff"), rgb("#1478c0"), ease(down, 0.3, 0.55))
        alpha = ease(down, 0, 0.22) * ease(down, 1, 0.3) * 0.95
    else:
        colour, alpha = rgb("white") + 0 * down, ease(down, 0, 0.7) * ease(down, 1, 0.75)
    return pygame.transform.scale(painted(colour, alpha), (width, len(down)))


@cached
def rainbow_arch(radius: int, scale: float, bands: int) -> Sprite:
    """Return a rainbow with only its innermost bands."""
    x = np.linspace(-radius, radius, round(2 * radius * scale), dtype=np.float32)[None]
    y = x.T[: x.size // 2]
    band = np.linspace(-1, len(RAINBOW), (len(RAINBOW) + 1) * SHADES_A_BAND, dtype=np.float32)[None]
    colour = rgb(RAINBOW[0])
    for number, paint in enumerate(RAINBOW[1:], 1):
        colour = mix(colour, rgb(paint), ramp(band, number - 0.3, number + 0.3))
    shades = packed(colour, ramp(band, -0.6, 0.5) * ramp(band, bands - 0.3, bands - 0.8) * 0.8)
    outward = ((length(x, y) - radius) / BAND + len(RAINBOW) + 1) * SHADES_A_BAND
    image = surface_of(shades.take(outward.astype(np.int32), mode="clip"))
    fading = pygame.transform.scale(painted(rgb("white"), ease(y, 0, -radius * 0.5)), image.size)
    image.blit(fading, special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, (sprites.centred(image).offset[0], -image.height))


def _spray(splashes: Splashes, fall: WaterfallView, frame: Frame) -> None:
    """Its radius reaches its corners, so this falls about on its foot."""
    across = (chance(frame.tick) - 0.5) * fall.radius * 1.2
    splashes.particles.splash(
        _SPRAY._replace(mote=Mote.DROP if frame.tick % 2 else Mote.SUDS),
        fall.x + across,
        fall.y + fall.radius * 0.78,
        0,
    )


LOOK = Look(WaterfallView, _waterfall, on_tick=_spray, sheets=("foam/",))
