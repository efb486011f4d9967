"""Draws a sponge at any height, by squeezing the picture of the tallest."""

from game.content.level import Level
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, resampled
from game.kinds.harbour.sponge import SPONGE, TALLEST_SPONGE, SpongeView
from game.view.look import Look
from game.view.scene import Scene
from game.view.terrain.moving_shadows import box_shadow
from game.view.things.harbour.craft import churn_at_berth
from game.view.things.placing import springing

_CRUST = 26  # px of a sponge's side, at the top, that keep their shape as it swells


def _sponge(scene: Scene, sponge: SpongeView, level: Level) -> None:
    top, half = sponge.top, sponge.radius
    name = "harbour/thirsty_sponge" if SPONGE.properties_in(level, sponge.id).swells else "harbour/sponge"
    sprite = _squeezed(scene.atlas.sprite(name), 2 * round(top / 2), half, scene.scale)
    scene.lay(box_shadow(half, top, scene.plan.palette.deep, scene.scale), sponge.x, sponge.y)
    depth = sponge.y + sponge.z + min(0.0, top - half - 56)  # whoever stands on it, even at the back, is in front
    scene.stand(springing(scene, sponge, sprite), sponge.x, sponge.y, sponge.z, depth)


@cached
def _squeezed(tallest: Sprite, top: int, half: float, scale: float) -> Sprite:
    """The side is squashed, pores and all, between a top and a waterline that are not."""
    image, (left, up) = tallest
    first, last = round((half - TALLEST_SPONGE + _CRUST) * scale) - up, round((half - 14) * scale) - up
    lost = round((TALLEST_SPONGE - top) * scale)
    side = image.subsurface(0, first, image.width, last - first)
    whole = clear((image.width, image.height - lost))
    whole.blit(image, (0, 0), (0, 0, image.width, first))
    whole.blit(resampled(side, (side.width, side.height - lost)), (0, first))
    whole.blit(image, (0, last - lost), (0, last, image.width, image.height))
    return Sprite(whole, (left, up + lost))


LOOK = Look(SpongeView, _sponge, on_state=churn_at_berth, sheets=("harbour/", "float/tug"))
