"""Draws a form lying flat or tumbling through the air, with the stamps that it has."""

import math

from game.content.level import Level
from game.core.command import TICK
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, apart, bearing
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import washed
from game.kinds.harbour.form import FORM, TRAY_RADIUS, FormEvent, FormState, FormView
from game.view.effects.particle_sprites import emblem
from game.view.effects.splashes import Splashes
from game.view.ground_marks import aim_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

_FLIES_AT = 60.0  # px
_FIDGETS_FOR = 0.8  # s before it takes off
_LEAVES_IN = 0.5  # s
_STEP = math.tau / 24  # radians between the pictures of an arrow


def _form(scene: Scene, form: FormView, level: Level) -> None:
    about, age = FORM.properties_in(level, form.id), scene.moment.age(form.since)
    wanted = about.stamps
    sprite = scene.atlas.sprite("harbour/big_form", form.stamps) if wanted else scene.atlas.sprite("harbour/form")
    x, y, z = form.x, form.y, form.z
    if not wanted and form.state != FormState.DONE and not scene.moment.now.cutscene:
        _show_the_next_shot(scene, form, level)
    if form.turn:
        sprite = _tinted(sprite, level.tables.character(form.turn.tag).colour)
    if form.state == FormState.DONE and not wanted:
        if age < _LEAVES_IN:
            scene.hang(sprite, x, y, z + 160 * age / _LEAVES_IN)
    elif form.state in (FormState.FLUTTERING, FormState.BATTED) or about.dry:
        if form.state == FormState.FLUTTERING and not about.dry:
            z += _FLIES_AT * min(1.0, age * 4, math.dist((x, y), form.bound_for) / 70) * (1 + math.sin(age * 7) / 4)
        floor = scene.floor_under(x, y, z)
        scene.lay(sprites.shadow(36, scene.scale), x, y, floor)
        scene.stand(sprites.turned(sprite, 12 * round(2 * math.sin(age * 9))), x, y, z)
        if wanted:
            scene.stand(landing_mark(scene, 66), *form.bound_for, floor, form.bound_for[1] + floor - 200)
    else:
        is_restless = form.state == FormState.RESTING and (form.until - scene.moment.now.tick) * TICK < _FIDGETS_FOR
        sprite = sprites.turned(sprite, 6 * round(math.sin(scene.seconds * 30)) * is_restless)
        scene.stand(springing(scene, form, sprite), x, y, z + 2, y + z - 200)


def _show_the_next_shot(scene: Scene, form: FormView, level: Level) -> None:
    """The tray, a cross-hair in the colour of the duck whose turn it is, and the way that its squirt would go."""
    about = FORM.properties_in(level, form.id)
    if tray := level.objects.get(about.to):
        scene.lay(landing_mark(scene, round(TRAY_RADIUS)), tray.x, tray.y)
    if form.turn:
        colour = level.tables.character(form.turn.tag).colour
        scene.hang(aim_mark(scene, 62, colour), form.x, form.y, form.z + 20)
    for duck in scene.moment.now.ducks:
        if form.turn is not duck.player.partner and apart(duck, form) < level.tables.tuning.spray.range:
            way = bearing(duck, form)
            turn = round(way / _STEP) * _STEP + math.pi / 2
            arrow = emblem(shapes.chevron, 17 * scene.scale, level.tables.character(duck.player.tag).colour, turn)
            for out in range(round(about.hop), 60, -55):
                scene.lay(arrow, *along(form, way, out))


@cached
def _tinted(plain: Sprite, colour: str) -> Sprite:
    return Sprite(washed(plain.image, colour, 0.4), plain.offset)


def _cheer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (FormState.DONE, FormEvent.STAMPED):
        splashes.celebrate(event.x, event.y, event.z, 20)


LOOK = Look(FormView, _form, on_state=_cheer, sheets=("harbour/form", "harbour/big_form"))
