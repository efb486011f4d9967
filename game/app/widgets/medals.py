"""Draws the medals."""

from game.app.play.honours import Medal
from game.app.widgets.menu_icons import token
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.palette import BLUE, CORAL, SUN, WHITE, Colour, mix, shaded
from game.ui.kit.sketch import Sketch

_METALS: dict[Medal, Colour] = {Medal.BRONZE: (214, 138, 84), Medal.SILVER: (200, 212, 228), Medal.GOLD: SUN}


@cached
def medal_picture(kit: Kit, medal: Medal, icon: str, side: float) -> Piece:
    metal = _METALS[medal]
    sketch = Sketch(kit.thick(side), metal)
    for way, colour in ((-1, BLUE), (1, CORAL)):
        sketch.blob(colour, [(0.62 * way, -0.92), (0.2 * way, -0.92), (-0.2 * way, -0.2), (0.2 * way, -0.2)], 0.04)
    sketch.disc(mix(shaded(metal), metal, 0.1), (0, 0.24), 0.74)
    sketch.disc(mix(metal, WHITE, 0.55), (0, 0.22), 0.66)
    sketch.disc(metal, (0, 0.24), 0.58)
    disc, emblem = sketch.finish(), token(kit, icon, side * 0.44)
    middle = disc.body.centerx, disc.body.centery + kit.px(side * 0.11)
    return layered(disc.body, [(disc, disc.body), (emblem, emblem.rect(center=middle))])
