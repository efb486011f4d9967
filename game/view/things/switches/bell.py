"""Draws a bell over its mark on the ground, in the colour of its wire."""

from game.content.level import Level
from game.core.command import Vec
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, see_through, washed
from game.kinds.switches.bell import BellProperties, BellView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.finds.aloft import cheer, hang_over_its_mark
from game.view.wiring import wire_of

_RINGS_FOR, _LIFT, _OUT_OF_SIGHT = 1.2, 260.0, 1600.0  # s, px/s² and px
_RIM = 3  # px


def _bell(scene: Scene, bell: BellView, level: Level) -> None:
    is_on = bell.state == SwitchState.ON
    swing = (1, 0, 2, 0)[int(scene.seconds * 12) % 4] if is_on and scene.moment.age(bell.since) < 2.5 else 0
    sprite = scene.atlas.sprite(f"harbour/bell/{wire_of(level, bell.id)}", swing)
    about = level.objects[bell.id].properties
    if is_on and isinstance(about, BellProperties) and not about.seconds:
        # A bell that is rung for good floats off on its balloons, so that those still to ring stand out.
        if (rise := _LIFT * max(0.0, scene.moment.age(bell.since) - _RINGS_FOR) ** 2) < _OUT_OF_SIGHT:
            scene.stand(_faded(sprite), bell.x, bell.y, bell.z + bell.above + rise, bell.y + bell.z)
    elif is_on:
        hang_over_its_mark(scene, bell, sprite, level, is_wanted=False)
    else:
        hang_over_its_mark(scene, bell, _rimmed(sprite, scene.scale), level, is_wanted=True)


@cached
def _rimmed(bell: Sprite, scale: float) -> Sprite:
    """Edged in white and ink, as gold is lost against hot water."""
    (image, (left, top)), rim = bell, max(1, round(_RIM * scale))
    padded = clear((image.width + 4 * rim, image.height + 4 * rim))
    padded.blit(image, (2 * rim, 2 * rim))
    edged = washed(sprites.grown(padded, 2 * rim), sprites.SHADE, 1).copy()
    edged.blit(washed(sprites.grown(padded, rim), "white", 1))
    edged.blit(padded)
    return Sprite(edged, (left - 2 * rim, top - 2 * rim))


@cached
def _faded(bell: Sprite) -> Sprite:
    return Sprite(see_through(bell.image, 0.55), bell.offset)


def _badge_at(bell: BellView) -> Vec:
    return 0, 0 if bell.state == SwitchState.ON else 110 + bell.above


LOOK = Look(BellView, _bell, on_state=cheer, sheets=("harbour/bell",), badge_at=_badge_at)
