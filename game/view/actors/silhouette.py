"""Shows a hidden duck through whatever hides it."""

from game.gfx.pixels import alpha_of, clear, masked, washed
from game.gfx.sprites import dyed, grown
from game.gfx.strip_blitter import Placement
from game.view.scene import HiddenDuck

RIM = 3  # map px of each of its two outlines


def silhouette(duck: HiddenDuck, colour: str, scale: float) -> Placement:
    """The covered part in the player's colour. A line of that and a white one go round all of it."""
    rim = max(1, round(RIM * scale))
    rect = duck.rect.inflate(4 * rim, 4 * rim)
    body = clear(rect.size)
    body.fblits([(duck.image, (2 * rim, 2 * rim))] * 2)  # twice, as a duck under water is see-through
    inner = grown(body, rim)
    image = washed(grown(inner, rim), "white", 1)
    image.blit(washed(inner, colour, 1))
    alpha_of(image)[...] *= alpha_of(body) < 200
    within = duck.rect.move_to(topleft=(2 * rim, 2 * rim))
    image.blit(masked(dyed(body.subsurface(within), colour), duck.covered), within)
    image.set_alpha(round(255 * duck.strength))
    return image, rect
