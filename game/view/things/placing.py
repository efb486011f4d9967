"""What the looks of things have in common."""

import math

from game.content.level import Level
from game.core.frame import ThingView
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.view.actors.acting import startled
from game.view.effects.particle_sprites import Mote, mote
from game.view.scene import Figure, Scene
from game.view.terrain.chunk import FOAM_TOP
from game.view.terrain.nesting import nest

AWASH = 10  # px of water over a thing's foot before it is drawn as sunken
LAPPING_RADII = (24, 44, 62)  # few, since each takes a loop of pictures


def set_down(
    scene: Scene, thing: ThingView, name: str, frame: int = 0, *, radius: float, bob: float = 0.0, is_flat: bool = False
) -> Figure:
    """Stand a model on the water or on a top, with its shadow."""
    x, y, z = thing.x, thing.y, thing.z
    sprite = scene.atlas.sprite(name, frame, thing.angle, dry=not -1 < z < 1)
    if scene.moment.now.cutscene:
        sprite = startled(scene, thing.id, sprite)
    if thing.since:
        sprite = springing(scene, thing, sprite)
    if z < -AWASH:
        scene.sink(sprites.under_water(sprite, 0.7), x, y - z)
        return Figure(y, sprite.image, sprite.image.get_rect(), y, z)  # of no scene: nothing down there hides a duck
    if z < 1 and 0 < radius < 72:
        step = int(scene.seconds * 24 + thing.id * 7) % sprites.RING_STEPS
        scene.lay(sprites.lapping(LAPPING_RADII[(radius > 33) + (radius > 52)], step, scene.scale), x, y)
    elif radius and not (is_flat and z >= 1):
        floor = scene.floor_under(x, y, z) if z >= 1 else 0
        scene.lay(
            sprites.shadow(4 * round(radius / 3.6), scene.scale, 0.34), x + radius * 0.12, y + radius * 0.1, floor
        )
    if z < 1:
        z += bob * math.sin(scene.seconds * 2.4 + thing.id)
    figure = scene.stand(sprite, x, y, z, depth=y + thing.z - (radius + 60 if is_flat else 0))
    if thing.z < FOAM_TOP and not is_flat:
        nest(scene, figure, x, y)
    return figure


def springing(scene: Scene, thing: ThingView, sprite: Sprite) -> Sprite:
    """Whatever has just changed its state wobbles."""
    if thing.since and (age := scene.moment.age(thing.since)) < 0.45:
        wobble = 0.14 * math.sin(age * 26) * (1 - age / 0.45)
        return sprites.stretched(sprite, 1 + wobble, 1 - wobble)
    return sprite


def twinkle(scene: Scene, thing: ThingView, reach: float) -> None:
    for glint in range(2):
        turn, life = divmod(scene.seconds * 0.9 + glint / 2, 1)
        turn = turn * 2.4 + glint * 3
        x, z = thing.x + reach * math.cos(turn), thing.z + reach * (0.7 + 0.5 * math.sin(turn))
        scene.hang(mote(Mote.SPARKLE, 1 + glint, life, scene.scale), x, thing.y, z)


def is_speaking(scene: Scene, thing: ThingView, level: Level) -> bool:
    talk, placed = scene.moment.now.speech, level.objects.get(thing.id)
    return bool(talk and talk.text and not talk.choices and placed and placed.name.lower() == talk.speaker)
