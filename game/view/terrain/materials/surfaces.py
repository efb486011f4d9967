"""What each material looks like before it is lit."""

import functools

import numpy as np

from game.content.level import TILE
from game.gfx.pixels import Field, ease, from_middle, length, mix, ramp, rgb
from game.gfx.shapes import box, daisy
from game.view.terrain.materials import textures
from game.view.terrain.materials.blocks import ALPHABET, QUAY
from game.view.terrain.solid import Grain, Material, Skin

BLOCK_PAINTS = np.hstack([rgb(paint) for paint in ("#ff6b62", "#ffc93e", "#5cc97c", "#569cf6", "#b088f0")])[..., 0]
TOOTH = 34  # px from one tooth of a comb to the next


def _band(value: Field, middle: float, half_width: float, soft: float = 0.8) -> Field:
    return ramp(np.abs(value - middle), half_width + soft, half_width - soft)


def _fold(inset: Field, middle: float, half_width: float) -> Field:
    """The slopes of a rounded lip that follows the edge."""
    across = ((middle - inset) / half_width).clip(-1, 1)
    return across * (1 - across * across) * 2.6


def _towel(skin: Skin) -> Field:
    loops = textures.sample(textures.terry(skin.scale), skin)
    across = np.abs(from_middle(skin.x + 4 * np.sin(skin.unfolded_y / 41), 168)) + loops * 16
    colour = mix(rgb("#fff6ea"), rgb("#ff8f9c"), ramp(across, 38, 35))
    colour = mix(colour, rgb("#63cfc6"), _band(across, 53, 4, 1.4))
    hem = ramp(skin.inset, 20, 18)
    return mix(colour, rgb("#ffeedd"), hem * 0.8) * (0.985 + loops * (1 - 0.6 * hem))


def _porcelain(skin: Skin) -> Field:
    if skin.is_side:
        scallop = skin.below + 5 * np.abs(np.sin((skin.x + skin.y * 0.5) / 9))
        return mix(rgb("#f4f8ff"), rgb("#6aa8ee"), _band(scallop, 23, 3))
    row = np.rint(skin.y / 34)
    dots = length(from_middle(skin.x + row * 24, 48), skin.y - row * 34)
    colour = mix(rgb("#fbfdff"), rgb("#e9f1fb"), ease(skin.inset, 22, 30))
    colour = mix(colour, rgb("#b5d4f6"), ramp(dots, 5, 3.6) * ease(skin.inset, 33, 40))
    return mix(colour, rgb("#6aa8ee"), _band(skin.inset, 27, 1.6)) + _sheen(skin) * 0.05


def _enamel(skin: Skin) -> Field:
    if skin.is_side:
        return mix(rgb("#eef5fe"), rgb("#d4f6ff") * 1.06, ease(skin.below, 0, 60))
    return mix(rgb("#eef5fe"), rgb("#e2ecfa"), ease(skin.inset, 30, 78)) + _sheen(skin) * 0.03 * ease(skin.inset, 0, 50)


def _soap(skin: Skin) -> Field:
    swirl = np.sin(skin.x / 43 + 1.6 * np.sin(skin.unfolded_y / 31) + 2 * np.sin((skin.x + skin.unfolded_y) / 97))
    return mix(rgb("#ffa9c9"), rgb("#ffc6dc"), ease(swirl, 0.1, 1.2)) + _sheen(skin) * 0.06


def _rim(skin: Skin) -> Field:
    """Enamel, with a daisy stuck on here and there against slipping."""
    if skin.is_side:
        return _enamel(skin)
    row = np.rint(skin.y / 190)
    flower = daisy(from_middle(skin.x + row * 163, 420) / 34, (skin.y - row * 190) / 30)
    sticker = mix(rgb("#a9dfe0"), rgb("#ffd3c4"), row % 2)
    return mix(_enamel(skin), sticker, ramp(flower, -0.02, 0.02) * ease(skin.inset, 30, 50))


def _soil(skin: Skin) -> Field:
    light = textures.sample(textures.pores(skin.scale), skin)
    return mix(rgb("#8a5c3c"), rgb("#a8764c"), ease(skin.inset, 70, 0)) * (1 + light * 0.7)


def _rack(skin: Skin) -> Field:
    """Bamboo slats, laid across its length."""
    along, across = skin.solid.grain.local(skin.x, skin.y)
    slat = np.rint(along / 58)
    wood = mix(rgb("#f6cf94"), rgb("#e9b676"), 0.5 + 0.5 * np.sin(slat * 2.4))
    wood = wood + 0.02 * np.sin(along * 0.5 + 2 * np.sin(across / 47 + slat))
    return mix(wood, rgb("#a86c3c"), ramp(np.abs(along - slat * 58), 25, 28) * ease(skin.inset, 20, 24))


def _toothbrush(skin: Skin) -> Field:
    grain = skin.solid.grain
    along, across = grain.local(skin.x, skin.y)
    from_tip = grain.length / 2 - along
    grip = box(along + grain.length * 0.17, across, grain.length * 0.24, grain.width * 0.24, grain.width * 0.24)
    rubber = mix(rgb("white"), rgb("#cfe6ff"), _band(from_middle(along, 26), 0, 4))
    handle = mix(rgb("#3fa8f4"), rubber, ramp(grip, -1, 1))
    tuft = length(from_middle(along, 24), from_middle(across, 24))
    bristles = mix(rgb("white"), rgb("#6fe0c8"), np.rint(along / 48 + 0.25) % 2) * (1 - 0.22 * ease(tuft, 7, 13))
    return mix(handle, bristles, ramp(from_tip, 171, 169) * ramp(skin.inset, 9, 11)) + _sheen(skin) * 0.05


def _sponge(skin: Skin) -> Field:
    """Green side up, since a yellow duck would be lost on a yellow top."""
    light = textures.sample(textures.pores(skin.scale), skin)
    scourer = rgb("#74d98e") + light * rgb("#946b5c")
    if not skin.is_side:
        return scourer
    seam = (skin.solid.top - skin.solid.bottom) * 0.24
    return mix(
        scourer, rgb("#ffe478") * 1.12 + light * rgb("#3d8ca0"), ramp(skin.below + light * 4, seam - 1, seam + 1)
    )


def _comb(skin: Skin) -> Field:
    along, _ = skin.solid.grain.local(skin.x, skin.y)
    return mix(rgb("#f4568c"), rgb("#ff7ba4"), ease(np.sin(along / 70), -1, 1)) + _sheen(skin) * 0.08


def _teeth(grain: Grain, x: Field, y: Field) -> Field:
    along, across = grain.local(x, y)
    spine = min(grain.width * 0.32, 46) - grain.width / 2
    pitch = grain.length / max(1, round(grain.length / TOOTH))
    from_end = along + grain.length / 2
    gap = length(from_middle(from_end, pitch), (spine + 8 - across).clip(0)) - 8 - (across - spine).clip(0) * 0.03
    return np.maximum(gap, np.abs(along) - (grain.length / 2 - pitch * 1.5))


def _blocks(skin: Skin) -> Field:
    solid, grain = skin.solid, skin.solid.grain
    along, across = grain.local(skin.x, skin.y)
    # Counted from just inside, so that a side belongs to the block above it.
    u = (along / grain.length * 0.998 + 0.5) * max(1, round(grain.length / TILE))
    v = (across / grain.width * 0.998 + 0.5) * max(1, round(grain.width / TILE))
    block = np.floor(u) * 7 + np.floor(v) * 13 + np.floor(u / 3) * np.floor(v / 2 + 1)
    if skin.is_side:
        u = np.where(np.abs(from_middle(u, 1)) > np.abs(from_middle(v, 1)), u, v) if grain.angle else u
        tall = max(solid.top - solid.bottom, 1)
        v = (skin.below / tall).clip(0, 0.999) * max(1, round(tall / 56))
        block = block + np.floor(v) * 6
    x, y = from_middle(u - 0.5, 1), from_middle(v - 0.5, 1)
    number = block.astype(np.intp)
    paint = BLOCK_PAINTS.take(number % BLOCK_PAINTS.shape[1], axis=1)
    texels = textures.EMBLEM_TEXELS
    column, row = (((at * 1.55 + 0.5) * texels).clip(0, texels - 1).astype(np.intp) for at in (x, y))
    emblem = textures.emblems().take((number % len(textures.EMBLEMS) * texels + row) * texels + column)
    panel, edge = box(x, y, 0.35, 0.35, 0.09), box(x, y, 0.5, 0.5, 0.12)
    wood = rgb("#fff0d2") - rgb("#080e18") * np.sin(y * 46 + 2 * np.sin(x * 7 + block))
    if skin.is_flank:
        return paint * (1 - 0.35 * ramp(np.abs(y), 0.4, 0.46))
    if skin.is_side:
        colour = mix(paint, wood, ramp(panel, -0.01, 0.012) * ramp(emblem, 0.04, -0.04))
    else:  # pale and with no emblems, so that a top is never taken for one more row of the face
        return mix(paint, rgb("#fffaf0"), 0.56) * (1 - 0.14 * ramp(edge, 0.025, -0.02))
    light = ramp(edge, 0.09, 0) * (x + y) * -0.26 + _band(panel, 0.02, 0.015, 0.02) * (x + y) * 0.24
    return colour * (1 - 0.45 * ramp(edge, 0.025, -0.02)) + light


def _goo(skin: Skin) -> Field:
    x, y = skin.x, skin.unfolded_y
    fold = x / 44 + y / 27 + 1.5 * np.sin(x / 47 + 1.2 * np.sin(y / 63)) + 0.6 * np.sin(x / 53 - y / 117)
    swirl = np.sin(fold)
    colour: Field = mix(rgb("#8446dc"), rgb("#ad6cf2"), ease(swirl, -0.9, 0.7)) + np.cos(fold) * 0.04
    ribbon = ease(swirl + ramp(skin.inset, 44, 4) * 0.16, -0.86, -0.93)
    colour = mix(colour, mix(rgb("#74d884"), rgb("#c4f89c"), ramp(np.cos(fold), -0.4, 0.4)), ribbon)
    colour = mix(colour, rgb("#d9b0ff"), ramp(skin.inset, 9, 3) * 0.7)
    return colour + _band(swirl, 0.5, 0.03, 0.1) * ramp(np.cos(fold) * np.sin(x / 37 + y / 29), 0.2, 0.8) * 0.3


def _sheen(skin: Skin) -> Field:
    """The streaks of a window, mirrored in a glaze."""
    slant = from_middle(skin.x + skin.unfolded_y * 0.7, 380)
    return _band(slant, 0, 30, 5) + _band(slant, 56, 8, 4)


@functools.cache
def candy_stripes(colour: str) -> Material:
    """For gates."""

    def paint(skin: Skin) -> Field:
        slant = np.abs(from_middle(skin.x + skin.unfolded_y, 64))
        return mix(rgb(colour), rgb("#fffaf2"), ramp(slant, 19, 20.5))

    return Material(paint, bevel=22, gloss=0.5, rounding=24)


FOAM = Material(lambda skin: rgb("white"), bevel=0, gloss=0, is_heaped=True)
ENAMEL = Material(_enamel, bevel=70, gloss=0.2, rounding=60)
GOO = Material(_goo, bevel=26, gloss=0.9, rounding=70, ridge=lambda inset: _fold(inset, 22, 14) * 0.22)
MATERIALS = {
    "foam": FOAM,
    "blocks": Material(_blocks, bevel=6, gloss=0.12, rounding=8),
    "alphabet": ALPHABET,
    "quay": QUAY,
    "towel": Material(_towel, bevel=13, gloss=0, rounding=18, ridge=lambda inset: _fold(inset, 19, 5) * -0.4),
    "porcelain": Material(_porcelain, bevel=14, gloss=0.5, rounding=18, ridge=lambda inset: _fold(inset, 13, 12) * 0.3),
    "soap": Material(_soap, bevel=26, gloss=0.6, rounding=28, ridge=lambda inset: _fold(inset, 35, 7) * 0.5),
    "sponge": Material(_sponge, bevel=18, gloss=0, rounding=20),
    "comb": Material(_comb, bevel=8, gloss=0.55, rounding=14, carve=_teeth),
    "rim": Material(_rim, bevel=34, gloss=0.3, rounding=44),
    "soil": Material(_soil, bevel=12, gloss=0, rounding=30),
    "rack": Material(_rack, bevel=10, gloss=0.15, rounding=16),
    "toothbrush": Material(_toothbrush, bevel=20, gloss=0.6, rounding=44),
}
