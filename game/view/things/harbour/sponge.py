"""Draws a sponge at any height, by squeezing one picture, and stripes its top by the move that climbs it."""

import numpy as np

from game.content.level import Level
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, painted, ramp, resampled, rgb
from game.gfx.sprites import centred
from game.kinds.harbour.sponge import BAKED_SPONGE, SPONGE, SpongeView
from game.kinds.toys.adrift import AdriftState
from game.view.look import Look
from game.view.scene import Scene
from game.view.terrain.materials.kerbs import GAP, STRIPE, WIDTH, Climbs, climbs_of, striped
from game.view.terrain.moving_shadows import box_shadow
from game.view.things.harbour.craft import churn_at_berth
from game.view.things.placing import springing

_CRUST = 26  # px of a sponge's side, at the top, that keep their shape as it swells


def _sponge(scene: Scene, sponge: SpongeView, level: Level) -> None:
    top, half = sponge.top, sponge.radius
    about = SPONGE.properties_in(level, sponge.id)
    name = "harbour/thirsty_sponge" if about.swells else "harbour/sponge"
    sprite = _squeezed(scene.atlas.sprite(name), 2 * round(top / 2), half, scene.scale)
    scene.lay(box_shadow(half, top, scene.plan.palette.deep, scene.scale), sponge.x, sponge.y)
    depth = sponge.y + sponge.z + min(0.0, top - half - 56)  # whoever stands on it, even at the back, is in front
    scene.stand(springing(scene, sponge, sprite), sponge.x, sponge.y, sponge.z, depth)
    climbs = climbs_of(level.tables.tuning)
    if grade := sum(top > most for most in climbs[1:]):
        scene.stand(
            _kerb(half, climbs[grade] + 2, climbs, scene.scale), sponge.x, sponge.y, sponge.z + top, depth + 0.1
        )
    if about.heavy and sponge.state != AdriftState.MOORED:
        scene.stand(scene.atlas.sprite("harbour/weight"), sponge.x, sponge.y + 10, sponge.z + top, depth + 0.2)


@cached
def _kerb(half: float, drop: float, climbs: Climbs, scale: float) -> Sprite:
    """Return the stripes that terrain has round a top of this height."""
    x, y = shapes.square_of(2 * half * scale, half)
    inset = shapes.box(x, y, half, half, 18)
    colour = striped(np.ones_like(inset) * rgb("white"), inset, np.full_like(inset, drop), climbs)
    width = WIDTH if climbs.high_jump < drop <= climbs.launch else WIDTH - STRIPE - GAP
    return centred(painted(colour, ramp(inset, 0, 1.5) * ramp(inset, width - 3, width - 4.5)))


@cached
def _squeezed(tallest: Sprite, top: int, half: float, scale: float) -> Sprite:
    """The side is squashed, pores and all, between a top and a waterline that are not."""
    image, (left, up) = tallest
    first, last = round((half - BAKED_SPONGE + _CRUST) * scale) - up, round((half - 14) * scale) - up
    lost = round((BAKED_SPONGE - top) * scale)
    side = image.subsurface(0, first, image.width, last - first)
    whole = clear((image.width, image.height - lost))
    whole.blit(image, (0, 0), (0, 0, image.width, first))
    whole.blit(resampled(side, (side.width, side.height - lost)), (0, first))
    whole.blit(image, (0, last - lost), (0, last, image.width, image.height))
    return Sprite(whole, (left, up + lost))


LOOK = Look(SpongeView, _sponge, on_state=churn_at_berth, sheets=("harbour/", "float/tug"))
