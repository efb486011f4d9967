"""Pictures of the things to wear, and of a duck that wears them."""

import pygame

from game.core.command import Player
from game.gfx import sprites
from game.gfx.atlas import DENSITIES, Atlas
from game.gfx.cache import cached, cached_briefly
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import MIST, SOFT_INK, mix
from game.ui.pictures import art, has_art, silhouette
from game.view.actors.outfits import Worn, dressed, in_colour_of


@cached
def prize_picture(kit: Kit, key: str, side: float, player: Player = Player.DUSTIN, *, is_owned: bool = True) -> Piece:
    image = art(kit, f"prize/{key}" if has_art(f"prize/{key}") else "icon/star", side).image
    return Piece.of(in_colour_of(player, image)) if is_owned else silhouette(image, mix(SOFT_INK, MIST, 0.4))


@cached_briefly
def dressed_duck(
    kit: Kit, player: Player, clothes: tuple[Worn, ...], pose: str, frame: int, angle: float, zoom: float
) -> Piece:
    """Return a duck on dry land, `zoom` times its size in play. Its body is the point under its feet."""
    atlas = Atlas(max(DENSITIES))
    duck = dressed(atlas, player, (f"{player.tag}/{pose}", frame, angle), clothes, dry=True)
    size = zoom * kit.scale / atlas.scale
    image, (left, top) = sprites.stretched(duck, size, size)
    return Piece(image, pygame.Rect(-left, -top, 0, 0))
