"""The pictures of small passing things: drops, suds, bubbles, stars and the like."""

import math
from enum import Enum, auto

import numpy as np
import pygame

from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached, cached_long
from game.gfx.pixels import Field, ease, faded, length, mix, painted, ramp, resampled, rgb
from game.gfx.sprites import centred

STAGES = 10  # pictures in a mote's life
VARIANTS = 4
CONFETTI_PAINTS = ("#ff6b8e", "#ffd23e", "#7be08f", "#b088f0")


class Mote(Enum):
    DROP = auto()
    SUDS = auto()
    BUBBLE = auto()
    MUD = auto()
    GOO = auto()
    SCALD = auto()
    STAR = auto()
    HEART = auto()
    CONFETTI = auto()
    SPARKLE = auto()
    PUFF = auto()


_RADII = {
    Mote.DROP: (3, 7.5),
    Mote.SUDS: (4, 11),
    Mote.BUBBLE: (6, 15),
    Mote.MUD: (4, 9),
    Mote.GOO: (5, 10),
    Mote.SCALD: (4, 9),
    Mote.STAR: (13, 21),
    Mote.HEART: (13, 21),
    Mote.CONFETTI: (8, 9.5),
    Mote.SPARKLE: (11, 22),
    Mote.PUFF: (20, 38),
}
_BEADS = {
    Mote.DROP: ("#eafcff", "#7fd4f6"),
    Mote.SUDS: ("#ffffff", "#cfeafc"),
    Mote.MUD: ("#8f6038", "#553520"),
    Mote.GOO: ("#c490fa", "#7a3fd0"),
    Mote.SCALD: ("#ffe6c0", "#ff7a50"),
}


@cached_long
def all_motes(scale: float) -> list[Sprite]:
    """By kind, then by variant, then by stage."""
    return [sprite for kind in Mote for variant in range(VARIANTS) for sprite in _life(kind, variant, scale)]


def first_renderer(kind: Mote, variant: int) -> int:
    return ((kind.value - 1) * VARIANTS + variant) * STAGES


def mote(kind: Mote, variant: int, life: float, scale: float) -> Sprite:
    """`life` runs from 0 to 1."""
    return all_motes(scale)[first_renderer(kind, variant) + min(STAGES - 1, int(life * STAGES))]


@cached
def bead(radius: float, light: str, dark: str, shine: float = 0.9) -> Sprite:
    """A glossy ball, `radius` in screen px."""
    radius = max(1, radius)  # a whole map is drawn very small
    x, y = shapes.square_of(2 * radius + 2, 1 + 1 / radius)
    colour = mix(rgb(light), rgb(dark), ease(length(x + 0.25, y + 0.35), 0.5, 1.4))
    colour = mix(colour, rgb("white"), ease(length(x + 0.33, y + 0.38), 0.36, 0.16) * shine)
    return centred(painted(colour, ramp(shapes.disc(x, y) * radius, -0.5, 0.6)))


@cached
def soap_bubble(radius: float) -> Sprite:
    radius = max(1, radius)  # a whole map is drawn very small
    x, y = shapes.square_of(2 * radius + 2, 1 + 1 / radius)
    out, turn = length(x, y), np.arctan2(y, x)
    hues = np.array([0, 2.1, 4.2], np.float32).reshape(3, 1, 1)
    film = 0.88 + 0.16 * np.cos(turn * 2 + out * 5 + hues)
    glint = ease(length((x + 0.4) * 0.8 + (y + 0.45) * 0.4, y + 0.45 + (x + 0.4) * 0.3), 0.2, 0.12)
    glint += ease(np.abs(out - 0.76), 0.07, 0.02) * ease(np.abs(turn - 0.8), 0.6, 0.2) * 0.6
    alpha = 0.08 + ease(out, 0.55, 1.05) * 0.42 + ramp(out, 1 - 2.2 / radius, 1 - 1 / radius) * 0.38 + glint
    return centred(painted(mix(film, rgb("white"), glint), alpha.clip(0, 1) * ramp((1 - out) * radius, -0.5, 0.6)))


@cached
def emblem(shape: shapes.Shape, radius: float, colour: str, turn: float = 0.0, rim: str = "white") -> Sprite:
    """A shape like a sticker, with a rim that lifts it off any background."""
    across, down = shapes.square_of(2.5 * radius, 1.25)
    inset: Field = shape(
        across * math.cos(turn) + down * math.sin(turn), down * math.cos(turn) - across * math.sin(turn)
    )
    body = mix(rgb(colour), rgb(colour) ** 1.6, ramp(down, -0.4, 1.2))
    edge = min(0.14 * radius, 5)
    return centred(
        painted(mix(rgb(rim), body, ramp(inset * radius, -0.5, 0.6)), ramp(inset * radius + edge, -0.5, 0.6))
    )


@cached
def cloud(radius: float, seed: int) -> pygame.Surface:
    """A wisp of steam."""
    x, y = shapes.square_of(48)
    luck = np.random.default_rng(seed)
    lumps = [ease(length(x - at_x, y - at_y), 0.56, 0) for at_x, at_y in luck.uniform(-0.42, 0.42, (6, 2)).tolist()]
    wisp = painted(rgb("white"), 1 - np.exp(-1.2 * np.sum(lumps, axis=0)))
    wisp = wisp.subsurface(wisp.get_bounding_rect(6))
    return resampled(wisp, (round(2 * radius) + 1, round(1.5 * radius) + 1))


def _life(kind: Mote, variant: int, scale: float) -> list[Sprite]:
    smallest, largest = _RADII[kind]
    radius = max(1.0, (smallest + (largest - smallest) * variant / (VARIANTS - 1)) * scale)
    image = _picture(kind, variant, radius)
    renderers = []
    for renderer in range(STAGES):
        life = (renderer + 0.5) / STAGES
        wide = tall = min(1.0, 0.45 + life * 4, 0.25 + (1 - life) * 2)
        opacity = min(1.0, (1 - life) * 4)
        if kind is Mote.CONFETTI:
            tall *= 0.25 + 0.75 * abs(math.cos(renderer * 1.1 + variant))
        elif kind is Mote.SPARKLE:
            wide = tall = math.sin(life * math.pi)
        elif kind in (Mote.PUFF, Mote.BUBBLE):
            wide = tall = 0.5 + life / 2
            opacity = opacity if kind is Mote.BUBBLE else 1 - life
        size = (max(1, round(image.width * wide)), max(1, round(image.height * tall)))
        renderers.append(centred(faded(resampled(image, size), opacity)))
    return renderers


def _picture(kind: Mote, variant: int, radius: float) -> pygame.Surface:
    match kind:
        case Mote.BUBBLE:
            return soap_bubble(radius).image
        case Mote.STAR:
            return emblem(shapes.star, radius, "#ffd83a", variant * 0.4 - 0.6).image
        case Mote.HEART:
            return emblem(shapes.heart, radius, "#ff6f9f", variant * 0.2 - 0.3).image
        case Mote.CONFETTI:
            paint = CONFETTI_PAINTS[variant]
            return emblem(lambda x, y: shapes.box(x, y, 0.85, 0.5, 0.15), radius, paint, variant * 0.8, paint).image
        case Mote.SPARKLE:
            return emblem(shapes.sparkle, radius, "#ffffff", 0, "#fff6b0").image
        case Mote.PUFF:
            return cloud(radius, variant)
    return bead(radius, *_BEADS[kind]).image
