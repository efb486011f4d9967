"""The meter that climbs the rim of the pond."""

import math

import pygame

from game.gfx.cache import cached
from game.gfx.overlay_list import DrawTarget
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import CORAL, MINT, SUN, WHITE, Colour
from game.ui.pictures import star

METER = 376
METER_BAND = 20
LOW, HIGH = 0.28, 0.62


def draw_meter(surface: DrawTarget, kit: Kit, rect: pygame.Rect, meter: float, alpha: float) -> None:
    """Draw the meter, which fills both sides of the rim from the bottom up to the star. A knob hides each end."""
    colour = CORAL if meter < LOW else SUN if meter < HIGH else MINT
    band, radius = kit.ring(METER, METER_BAND, colour), (METER - METER_BAND) / 2 * kit.scale
    across, down = radius * math.sin(meter * math.pi), radius * math.cos(meter * math.pi)
    whole = band.rect(center=rect.center)
    middle, level = whole.width // 2, round(whole.height / 2 + down)
    if meter < 0.25:
        parts = [pygame.Rect(middle - across, middle, 2 * across, middle)]
    elif meter < 0.75:
        parts = [pygame.Rect(0, level, whole.width, whole.height)]
    else:
        sides = [pygame.Rect(x, 0, middle - across + 1, middle) for x in (0, middle + across)]
        parts = [pygame.Rect(0, middle, whole.width, whole.height), *sides]
    for part in (part.clip(band.body) for part in parts):
        Piece.of(band.image.subsurface(part)).draw(surface, alpha, topleft=(whole.x + part.x, whole.y + part.y))
    for side in (-1, 1):
        _knob(kit, colour).draw(surface, alpha, center=(rect.centerx + side * across, rect.centery + down))
    star(kit, 54).draw(surface, alpha, center=(rect.centerx, rect.centery - radius))


@cached
def _knob(kit: Kit, colour: Colour) -> Piece:
    return centred(kit.flat(36, 36, colour), kit.flat(18, 18, WHITE))
