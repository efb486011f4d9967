"""Shows a kind of fish, for the album, the results and the card of a catch."""

from game.core.i18n import tr
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import SOFT_INK
from game.ui.pictures import art, has_art, silhouette


@cached
def fish_picture(kit: Kit, kind: str, width: float, height: float, known: bool) -> Piece:
    name = f"album/{kind}" if has_art(f"album/{kind}") else "icon/fish"
    square = art(kit, name, width).image
    picture = Piece.of(square.subsurface(square.get_bounding_rect()).copy()).within(kit.px(width), kit.px(height))
    return picture if known else silhouette(picture.image, SOFT_INK)


def size_text(size: float) -> str:
    return tr("{size} cm", size=round(size, 1))
