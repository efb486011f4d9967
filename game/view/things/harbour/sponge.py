"""Draws a sponge at any height, by squeezing one picture, and stripes its top by the move that climbs it."""

import math

import numpy as np

from game.content.level import Level
from game.core.command import Vec
from game.core.geometry import approached
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, painted, ramp, resampled, rgb
from game.gfx.sprites import centred
from game.kinds.harbour.sponge import BAKED_SPONGE, SPONGE, TALLEST_SPONGE, SpongeView
from game.kinds.toys.adrift import AdriftState
from game.view.effects.particle_sprites import bead, emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.terrain.materials.kerbs import GAP, STRIPE, WIDTH, Climbs, climbs_of, striped
from game.view.terrain.moving_shadows import box_shadow
from game.view.things.harbour.craft import churn_at_berth
from game.view.things.harbour.seesaw import PEDAL_RED
from game.view.things.placing import springing

_CRUST = 26  # px of a sponge's side, at the top, that keep their shape as it swells
_SQUASHED, _PUFFED = 30.0, 70.0  # px


def _sponge(scene: Scene, sponge: SpongeView, level: Level) -> None:
    top, half = sponge.top + _give(sponge), sponge.radius
    about = SPONGE.properties_in(level, sponge.id)
    name = "harbour/thirsty_sponge" if about.swells else "harbour/sponge"
    sprite = _squeezed(scene.atlas.sprite(name), 2 * round(min(top, TALLEST_SPONGE) / 2), half, scene.scale)
    scene.lay(box_shadow(half, top, scene.plan.palette.deep, scene.scale), sponge.x, sponge.y)
    depth = sponge.y + sponge.z + min(0.0, top - half - 56)  # whoever stands on it, even at the back, is in front
    scene.stand(springing(scene, sponge, sprite), sponge.x, sponge.y, sponge.z, depth)
    climbs = climbs_of(level.tables.tuning)
    if grade := sum(sponge.top > most for most in climbs[1:]):
        scene.stand(
            _kerb(half, climbs[grade] + 2, climbs, scene.scale), sponge.x, sponge.y, sponge.z + top, depth + 0.1
        )
    if twin := level.objects.get(about.twin):
        _add_pedal_and_hose(scene, sponge, (twin.x, twin.y), top, depth)
    elif about.heavy and sponge.state != AdriftState.MOORED:
        scene.stand(scene.atlas.sprite("harbour/weight"), sponge.x, sponge.y + 10, sponge.z + top, depth + 0.2)


def _give(sponge: SpongeView) -> float:
    """Return the px by which a twin is puffed up, or below 0 squashed."""
    return -sponge.squash * (min(_SQUASHED, sponge.top - _CRUST - 18) if sponge.squash > 0 else _PUFFED)


def _add_pedal_and_hose(scene: Scene, sponge: SpongeView, twin: Vec, top: float, depth: float) -> None:
    """A see-saw's red pedal says "pound here", and a bulge runs along the hose to the twin."""
    x, y, scale = sponge.x, sponge.y, scene.scale
    scene.stand(emblem(shapes.disc, 66 * scale, PEDAL_RED), x, y, sponge.z + top, depth + 0.2)
    scene.stand(emblem(shapes.chevron, 30 * scale, "#ffffff", math.pi), x, y, sponge.z + top, depth + 0.3)
    span = math.dist((x, y), twin)
    for out in range(0, round(span), 10):
        is_bulge = sponge.squash > 0 and abs(out / span - (1 - sponge.squash)) < 0.1
        if is_bulge or out <= span / 2 + 5:
            place = approached((x, y + 20), (twin[0], twin[1] + 20), out)
            scene.lay(bead((26 if is_bulge else 14) * scale, "#ff8a8d", PEDAL_RED, 0.0), *place)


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
