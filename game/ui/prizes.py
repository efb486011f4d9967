"""Pictures of the things to wear, and of a duck that wears them."""

import pygame

from game.core.command import Player
from game.gfx import sprites
from game.gfx.atlas import DENSITIES, PassingAtlas, Sprite
from game.gfx.cache import cached, cached_briefly
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import MIST, SOFT_INK, mix
from game.ui.pictures import art, has_art, silhouette
from game.view.actors.outfits import Worn, dressed, in_colour_of

_SHEETS = 14  # two ducks in full dress, each in two poses


@cached
def prize_picture(kit: Kit, key: str, side: float, player: Player = Player.DUSTIN, *, is_owned: bool = True) -> Piece:
    image = art(kit, f"prize/{key}" if has_art(f"prize/{key}") else "icon/star", side).image
    return Piece.of(in_colour_of(player, image)) if is_owned else silhouette(image, mix(SOFT_INK, MIST, 0.4))


class Mirror:
    """Makes large pictures of dressed ducks for one screen, and lets go of them with it."""

    def __init__(self) -> None:
        self._atlas = PassingAtlas(max(DENSITIES), _SHEETS)

    def duck(
        self, kit: Kit, player: Player, clothes: tuple[Worn, ...], pose: tuple[str, int, float], zoom: float
    ) -> Piece:
        """Return a duck on dry land, `zoom` times its size in play. Its body is the point under its feet."""
        name, frame, angle = pose
        duck = dressed(self._atlas, player, (f"{player.tag}/{name}", frame, angle), clothes, dry=True)
        return _standing(duck, zoom * kit.scale / self._atlas.scale)


@cached_briefly
def _standing(duck: Sprite, size: float) -> Piece:
    image, (left, top) = sprites.stretched(duck, size, size)
    return Piece(image, pygame.Rect(-left, -top, 0, 0))
