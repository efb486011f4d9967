"""Puts what a duck wears on its sprite. docs/finds.md says how the pictures are made."""

import functools
import math
from collections.abc import Mapping
from typing import NamedTuple, get_args

import numpy as np
import pygame

from game.content.tables.finds import PrizeRow, Slot
from game.core.command import Outfit, Player
from game.gfx import sprites
from game.gfx.atlas import GAP, Atlas, Sprite, index, stacked
from game.gfx.cache import cached
from game.gfx.pixels import clear, washed
from game.gfx.viewpoints import View, nearest_view

_BAKED_IN, _DARLENES = np.array([(63, 134, 245), (255, 111, 165)], np.float32)
_UNDER_WATER = ("neck", "body")  # the slots that go down with a submerged duck
_BODY_RADIUS, _EDGE = 27.0, 1.6  # px


class Worn(NamedTuple):
    slot: Slot
    key: str


class _Layer(NamedTuple):
    sprite: Sprite
    view: View
    is_under_water: bool


def worn(outfit: Outfit, rows: Mapping[str, PrizeRow]) -> tuple[Worn, ...]:
    """Return the outfit from the lowest layer up, less anything that this version of the game has no picture of."""
    known = (Worn(rows[key].slot, key) for key in outfit if key in rows and f"wear/{key}" in index())
    return tuple(sorted(known, key=lambda item: get_args(Slot).index(item.slot)))


def dressed(
    atlas: Atlas, player: Player, pose: tuple[str, int, float], clothes: tuple[Worn, ...], *, dry: bool = False
) -> Sprite:
    """Return a duck's sprite, for a name, a frame and a facing, with its clothes on."""
    name, frame, angle = pose
    duck = atlas.sprite(name, frame, angle, dry=dry)
    if not clothes or f"bare/{name}" not in index():
        return duck
    sheet = index()[name]
    facing, frame = divmod(sheet.cell_number(frame, angle), sheet.frames)
    heading, scale = 360 * facing / sheet.facings, atlas.scale
    rise = round(sheet.draught * scale) * dry
    patch = None
    if clothes[-1].slot == "head":
        at = f"bare/{name}", frame, math.radians(heading)
        patch = atlas.layer(GAP, *at), atlas.sprite(*at)
    behind: list[_Layer] = []
    before: list[_Layer] = []
    body = _view(name, "body", frame, heading)
    for slot, key in clothes:
        view = _view(name, slot, frame, heading)
        is_under = slot in _UNDER_WATER and name.endswith("/submerged")
        if f"wear/{key}/behind" in index() and not is_under:
            behind.append(_Layer(atlas.sprite(f"wear/{key}/behind", view.frame), view, is_under))
        pile = behind if _is_behind(view, body) else before
        pile.append(_Layer(atlas.sprite(f"wear/{key}", view.frame), view, is_under))
    return _put_together(duck, patch, tuple(behind), tuple(before), player, scale, rise)


@cached
def in_colour_of(player: Player, image: pygame.Surface) -> pygame.Surface:
    """Return a picture with Dustin's blue turned to this duck's colour. Other hues, and white, stay as they are."""
    if player is Player.DUSTIN:
        return image
    image = image.copy()
    pixels = pygame.surfarray.pixels3d(image)
    red, green, blue = np.moveaxis(pixels.astype(np.float32), 2, 0)
    chroma = np.maximum(blue - red, 0)
    is_blue = np.clip((0.85 - np.abs((green - red) / (chroma + 1) - 0.4) * 1.4) * 4, 0, 1)
    share = chroma * is_blue / (_BAKED_IN[2] - _BAKED_IN[0])
    pixels[:] = np.clip(pixels + share[..., None] * (_DARLENES - _BAKED_IN), 0, 255)
    return image


@functools.cache
def _view(name: str, slot: Slot, frame: int, heading: float) -> View:
    return nearest_view(index()[f"bare/{name}"].anchors[slot][frame], heading)


def _is_behind(view: View, body: View) -> bool:
    """Say whether the duck's body hides a slot, as in the middle of a somersault."""
    return (
        view.nearness < body.nearness - _BODY_RADIUS / 4 and math.hypot(view.x - body.x, view.y - body.y) < _BODY_RADIUS
    )


@cached
def _put_together(
    duck: Sprite,
    patch: tuple[Sprite, Sprite] | None,
    behind: tuple[_Layer, ...],
    before: tuple[_Layer, ...],
    player: Player,
    scale: float,
    rise: int,
) -> Sprite:
    def fitted(item: Sprite, view: View, is_under: bool) -> Sprite:
        item = Sprite(in_colour_of(player, item.image), item.offset)
        item = sprites.turned(sprites.under_water(item, 0.6) if is_under else item, view.degrees)
        image, (left, top) = sprites.stretched(item, view.wide, view.tall)
        return Sprite(image, (left + round(view.x * scale), top + round(view.y * scale) - rise))

    body = _bare_headed(duck, *patch, rise) if patch else [duck]
    under, over = ([fitted(*layer) for layer in layers] for layers in (behind, before))
    shown = zip((*under, *over), (*behind, *before), strict=True)
    edges = [_edge(sprite, scale) for sprite, layer in shown if not layer.is_under_water]
    pile = [*edges, *under, *body, *over]
    return stacked([(sprite, 255) for sprite in pile])


def _edge(sprite: Sprite, scale: float) -> Sprite:
    """Return a pale outline to go under the whole duck, since blue alone is lost on water."""
    (image, (left, top)), reach = sprite, max(1, round(_EDGE * scale))
    padded = clear((image.width + 2 * reach, image.height + 2 * reach))
    padded.blit(image, (reach, reach))
    return Sprite(washed(sprites.grown(padded, reach), "white", 1, 0.85), (left - reach, top - reach))


def _bare_headed(duck: Sprite, gap: Sprite, filling: Sprite, rise: int) -> list[Sprite]:
    image, (left, top) = duck.image.copy(), duck.offset
    cutter = gap.image.copy()
    cutter.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(cutter, (gap.offset[0] - left, gap.offset[1] - rise - top), special_flags=pygame.BLEND_RGBA_SUB)
    return [Sprite(image, duck.offset), Sprite(filling.image, (filling.offset[0], filling.offset[1] - rise))]
