"""Draws a form lying flat or tumbling through the air, with the stamps that it has."""

import math

from game.content.level import Level
from game.core.command import TICK
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import washed
from game.kinds.harbour.form import FORM, FormEvent, FormState, FormView
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

_FLIES_AT = 60.0  # px
_FIDGETS_FOR = 0.8  # s before it takes off
_LEAVES_IN = 0.5  # s


def _form(scene: Scene, form: FormView, level: Level) -> None:
    wanted, age = FORM.properties_in(level, form.id).stamps, scene.moment.age(form.since)
    sprite = scene.atlas.sprite("harbour/big_form", form.stamps) if wanted else scene.atlas.sprite("harbour/form")
    if not wanted and (wet := 4 if form.state == FormState.SOGGY else round(form.damp * 4)):
        sprite = _soaked(sprite, wet)
    x, y, z = form.x, form.y, form.z
    if form.state == FormState.FLUTTERING:
        height = _FLIES_AT * (1 - form.damp * 0.7) * min(1.0, age * 4, math.dist((x, y), form.bound_for) / 70)
        scene.lay(sprites.shadow(36, scene.scale), x, y, z)
        scene.stand(
            sprites.turned(sprite, 12 * round(2 * math.sin(age * 9))), x, y, z + height * (1 + math.sin(age * 7) / 4)
        )
        if wanted:
            scene.stand(landing_mark(scene, 66), *form.bound_for, z, form.bound_for[1] + z - 200)
    elif form.state == FormState.DONE and not wanted:
        if age < _LEAVES_IN:
            scene.hang(sprite, x, y, z + 160 * age / _LEAVES_IN)
    else:
        is_restless = form.state == FormState.RESTING and (form.until - scene.moment.now.tick) * TICK < _FIDGETS_FOR
        sprite = sprites.turned(sprite, 6 * round(math.sin(scene.seconds * 30)) * is_restless)
        scene.stand(springing(scene, form, sprite), x, y, z + 2, y + z - 200)


@cached
def _soaked(dry: Sprite, quarters: int) -> Sprite:
    return Sprite(washed(dry.image, "#3f86f5", quarters / 8), dry.offset)


def _cheer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (FormState.DONE, FormEvent.STAMPED):
        splashes.celebrate(event.x, event.y, event.z, 20)


LOOK = Look(FormView, _form, on_state=_cheer, sheets=("harbour/form", "harbour/big_form"))
