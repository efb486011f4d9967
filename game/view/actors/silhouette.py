"""Shows a hidden duck through whatever hides it."""

from game.gfx.pixels import alpha_of, clear, masked, see_through, washed
from game.gfx.sprites import grown
from game.gfx.strip_blitter import Placement
from game.view.actors.badges import INK
from game.view.scene import HiddenDuck

RIM = 3  # map px of each of its outlines
SOLID = 0.92  # how opaque the covered part is; what shows through tells that the duck is behind it
GHOSTLY = 0.65  # the same behind terrain, or the duck would seem to stand on its top


def silhouette(duck: HiddenDuck, colour: str, scale: float) -> Placement:
    """The covered part in the duck's own colours, as yellow is what a player looks for.

    Lines of the player's colour, white and ink go round all of it, so that one shows against any background.
    """
    rim = max(1, round(RIM * scale))
    rect = duck.rect.inflate(6 * rim, 6 * rim)
    body = clear(rect.size)
    body.fblits([(duck.image, (3 * rim, 3 * rim))] * 2)  # twice, as a duck under water is see-through
    inner = grown(body, rim)
    middle = grown(inner, rim)
    image = washed(grown(middle, max(1, rim * 2 // 3)), INK, 1)
    image.blit(washed(middle, "white", 1))
    image.blit(washed(inner, colour, 1))
    alpha_of(image)[...] *= alpha_of(body) < 200
    within = duck.rect.move_to(topleft=(3 * rim, 3 * rim))
    opacity = GHOSTLY if duck.is_behind_terrain else SOLID
    image.blit(see_through(masked(body.subsurface(within), duck.covered), opacity), within)
    image.set_alpha(round(255 * duck.strength))
    return image, rect
