"""Draws the wand, at rest or in a duck's hold, and its bubbles."""

import math

from game.content.level import Level
from game.core.command import TICK
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, washed
from game.kinds.foam.wand import BURSTS_AT, BubbleState, BubbleView, WandEvent, WandView
from game.kinds.toys.tool import ToolState
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER, LANDING, aim_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.film import (
    MIDDLE,
    SWELL_TIME,
    add_film,
    add_gauge,
    add_tether,
    bold,
    pop_or_sparkle,
    soap_film,
)
from game.view.things.placing import twinkle

_WARNING_TIME = 1.7  # s before it bursts
_STRAINED = BURSTS_AT - 0.8
_LOOP = 46  # px up the wand
_DOTS = 9  # along the line of a blow
_FACEFUL = Scatter(Mote.SUDS, number=14, speed=150, life=0.9, around=26, above=50)
_IN_LINE, _BESIDE = 20, 170  # px apart between which the ducks are side by side


def _bubble(scene: Scene, bubble: BubbleView, level: Level) -> None:
    swollen = min(1.0, max(0.0, scene.moment.age(bubble.since)) / SWELL_TIME)
    if bubble.state == BubbleState.EMPTY:
        add_tether(scene, bubble, 28)
        add_film(scene, bubble, 0.45 + 0.55 * math.cbrt(bubble.air), is_failing=False, is_bold=True)
    else:
        is_failing = bubble.until * TICK - scene.seconds < _WARNING_TIME
        add_tether(scene, bubble, 48)
        add_film(scene, bubble, 1 + 0.14 * math.sin(swollen * math.pi), is_failing=is_failing)
        if bubble.state == BubbleState.RIDDEN:
            add_gauge(scene, bubble, bubble.air, is_failing=is_failing)
        if bubble.may_land:
            scene.lay(landing_mark(scene, 52), bubble.x, bubble.y, scene.floor_under(bubble.x, bubble.y, bubble.z))


def _add_swelling(scene: Scene, wand: WandView, x: float, y: float, z: float, colour: str) -> None:
    """Add the bubble on the wand, which glints once it is full and shakes before it pops, and where it would go."""
    is_failing = wand.swell > _STRAINED
    size = min(1.0, wand.swell) + 0.3 * max(0.0, wand.swell - 1)
    radius = 12 + 5 * round(8 * size)
    x += is_failing * 4 * math.sin(scene.seconds * 70)
    scene.hang(bold(soap_film(radius * scene.scale, is_failing)), x, y, z + radius / 2)
    if wand.swell >= 1 and not is_failing:
        scene.hang(emblem(shapes.sparkle, 22 * scene.scale, LANDING), x + radius * 0.6, y, z + radius * 1.2)
    if wand.mark and wand.is_blocked:
        for sign in (
            emblem(shapes.disc, 44 * scene.scale, "white"),
            emblem(shapes.cross, 36 * scene.scale, DANGER, math.pi / 4),
        ):
            scene.hang(sign, wand.mark[0], wand.mark[1], wand.mark[2] + MIDDLE)
    elif wand.mark and wand.seeks is not None:
        scene.hang(aim_mark(scene, 64, colour), wand.mark[0], wand.mark[1], wand.mark[2] + MIDDLE)
    elif wand.mark and not any(duck.riding and duck.tool == wand.id for duck in scene.moment.now.ducks):
        dot = bead(6 * scene.scale, "white", colour)
        for step in range(2, _DOTS + 1):
            share = step / _DOTS
            scene.hang(
                dot, wand.x + (wand.mark[0] - wand.x) * share, wand.y + (wand.mark[1] - wand.y) * share, wand.z + MIDDLE
            )


def _pop_in_the_face(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == WandEvent.OVERBLOWN:
        splashes.particles.ring(event.x, event.y, event.z + 60, 80, 0.22, "#ffe6fb", flatness=1)
        splashes.particles.scatter(_FACEFUL, event.x, event.y, event.z)


@cached
def _in_colour(wand: Sprite, colour: str, scale: float) -> Sprite:
    """With a white rim, as blue alone is lost on the water."""
    (image, (left, top)), rim = wand, max(1, round(3 * scale))
    dyed = clear((image.width + 2 * rim, image.height + 2 * rim))
    dyed.blit(washed(image, colour, 0.85), (rim, rim))
    rimmed = washed(sprites.grown(dyed, rim), "white", 1)
    rimmed.blit(dyed)
    return Sprite(rimmed, (left - rim, top - rim))


def _wand(scene: Scene, wand: WandView, level: Level) -> None:
    sprite = scene.atlas.sprite("thing/wand")
    holder = next((duck.player for duck in scene.moment.now.ducks if duck.tool == wand.id), None)
    if holder is None:
        scene.lay(sprites.shadow(24, scene.scale), wand.x, wand.y, wand.z)
        scene.stand(sprites.stretched(sprite, 1.3, 1.3), wand.x, wand.y, wand.z + 14 + 7 * math.sin(scene.seconds * 3))
        twinkle(scene, wand, 50)
        return
    duck, partner = scene.moment.duck(holder), scene.moment.duck(holder.partner)
    colour = level.tables.character(holder.tag).colour
    sprite = _in_colour(sprite, colour, scene.scale)
    if flight := wand.toss:
        x, y, z = (
            to + (start - to) * flight for start, to in ((partner.x, duck.x), (partner.y, duck.y), (partner.z, duck.z))
        )
        scene.hang(sprites.leaning(sprite, 30 * round(flight * 24)), x, y, z + 30 + 420 * flight * (1 - flight))
        return
    # It is held out past the beak to blow, and over the tail otherwise: always to one side, and behind the duck's face.
    is_blowing = wand.state == ToolState.WORKING
    toward = wand.angle if is_blowing else duck.facing + math.pi
    side = math.copysign(1, math.cos(toward) + 0.2)
    if not is_blowing and _IN_LINE < abs(duck.x - partner.x) < _BESIDE and abs(duck.y - partner.y) < _BESIDE:
        side = math.copysign(1, duck.x - partner.x)  # between the two, it could be either's
    x, y = duck.x + side * (44 + 20 * is_blowing * abs(math.cos(toward))), duck.y + 20 * math.sin(toward)
    lean = round(-side * (8 if is_blowing else 16))
    scene.stand(sprites.leaning(sprite, lean), x, y, duck.z + (2 if is_blowing else 14), duck.y + duck.floor - 0.05)
    if wand.swell:
        _add_swelling(scene, wand, x + side * 14, y, duck.z + _LOOP, colour)


LOOK = Look(WandView, _wand, on_state=_pop_in_the_face)
BUBBLE_LOOK = Look(BubbleView, _bubble, on_state=pop_or_sparkle)
