"""The wand and the hoop, and their bubbles."""

import math

from game.command import TICK
from game.content.level import Level
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.gfx.cache import cached
from game.view import sprites
from game.view.atlas import Sprite
from game.view.motes import Mote, mote, soap_bubble
from game.view.pixels import washed
from game.view.placing import set_down, twinkle
from game.view.scene import Scene
from game.view.splashes import Splashes

_MIDDLE = 30  # px from a bubble's seat to its centre
_WARNING_TIME = 1.7  # s before it bursts
_WARNING = "#ff5d8c"
_TINT = "#6f63e8"  # or it would be lost against white foam
_LOW_AIR = 0.4
_SWELL_TIME = 0.22  # s
_STEPS = 40  # sizes to each radius: few enough for the pictures to be used again


@cached
def _film(radius: float, is_failing: bool) -> Sprite:
    """Twice as strong as the bubbles that drift by, so that it is seen to matter."""
    image, offset = soap_bubble(radius)
    film = washed(image, _TINT, 0.8).copy()
    film.blit(washed(image, _WARNING, 0.9) if is_failing else image)
    return Sprite(film, offset)


@cached
def _bent(film: Sprite, wide: int, tall: int) -> Sprite:
    return sprites.stretched(film, wide / _STEPS, tall / _STEPS)


def _add_film(scene: Scene, bubble: ThingView, size: float, *, is_failing: bool, rise: float = _MIDDLE) -> None:
    pace, sway = (17, 0.07) if is_failing else (5, 0.03)
    wobble = sway * math.sin(scene.seconds * pace + bubble.id)
    film = _film(bubble.radius * scene.scale, is_failing and scene.seconds % 0.36 < 0.22)
    sprite = _bent(film, round(size * (1 + wobble) * _STEPS), round(size * (1 - wobble) * _STEPS))
    scene.hang(sprite, bubble.x, bubble.y, bubble.z + rise)


def _add_shadow(scene: Scene, bubble: ThingView, radius: int) -> None:
    floor = max(scene.moment.now.water, scene.plan.floor_under(bubble.x, bubble.y, bubble.z))
    scene.lay(sprites.shadow(radius, scene.scale, 0.2), bubble.x, bubble.y, floor)
    # A string of beads ties it to its shadow, which is far down the picture.
    for number in range(1, int((bubble.z - floor - radius / 2) / 34)):
        bead = mote(Mote.BUBBLE, 0, 0.5, scene.scale)
        scene.hang(bead, bubble.x + 3 * math.sin(scene.seconds * 5 + number), bubble.y, floor + 34 * number)


def _bubble(scene: Scene, bubble: ThingView, level: Level) -> None:
    swollen = min(1.0, max(0.0, scene.moment.age(bubble.since)) / _SWELL_TIME)
    if bubble.state == "empty":
        _add_film(scene, bubble, 0.25 + 0.6 * swollen, is_failing=False)
    else:
        is_failing = bubble.until * TICK - scene.seconds < _WARNING_TIME
        _add_shadow(scene, bubble, 48)
        _add_film(scene, bubble, 1 + 0.14 * math.sin(swollen * math.pi), is_failing=is_failing)


def _wand(scene: Scene, wand: ThingView, level: Level) -> None:
    sprite = scene.atlas.sprite("thing/wand")
    holder = next((duck.player for duck in scene.moment.now.ducks if duck.tool == wand.id), None)
    if holder is None:
        scene.lay(sprites.shadow(24, scene.scale), wand.x, wand.y, wand.z)
        scene.stand(sprites.stretched(sprite, 1.3, 1.3), wand.x, wand.y, wand.z + 14 + 7 * math.sin(scene.seconds * 3))
        twinkle(scene, wand, 50)
        return
    duck = scene.moment.duck(holder)
    if flight := wand.amount:
        giver = scene.moment.duck(holder.partner)
        x, y, z = (
            to + (start - to) * flight for start, to in ((giver.x, duck.x), (giver.y, duck.y), (giver.z, duck.z))
        )
        scene.hang(sprites.leaning(sprite, 30 * round(flight * 24)), x, y, z + 30 + 420 * flight * (1 - flight))
        return
    # It is held out in front to blow, and over the wing otherwise.
    is_blowing = wand.state == "working"
    toward = wand.angle if is_blowing else duck.facing + 1.0
    reach = 58 if is_blowing else 44
    x, y = duck.x + reach * math.cos(toward), duck.y + 0.6 * reach * math.sin(toward)
    lean = -8 * round(math.cos(toward) * (1 if is_blowing else 2.4))
    scene.stand(sprites.leaning(sprite, lean), x, y, duck.z + (2 if is_blowing else 14), depth=y + duck.floor)


def _hoop(scene: Scene, hoop: ThingView, level: Level) -> None:
    if hoop.state == "soapy":
        scene.lay(_film(hoop.radius * scene.scale, False), hoop.x, hoop.y, hoop.z)
        twinkle(scene, hoop, 110)
    set_down(scene, hoop, "thing/hoop", radius=0, is_flat=True).depth -= 2 * hoop.radius


def _great_bubble(scene: Scene, bubble: ThingView, level: Level) -> None:
    if bubble.state == "swelling":
        gulp = max(0.0, 1 - scene.moment.age(bubble.since) / _SWELL_TIME)
        _add_film(scene, bubble, 0.25 + 0.75 * bubble.amount - 0.1 * gulp, is_failing=False)
        return
    if bubble.state != "waiting":
        _add_shadow(scene, bubble, 132)
    _add_film(scene, bubble, 0.8 + 0.2 * round(bubble.amount * 4) / 4, is_failing=bubble.amount < _LOW_AIR)


def _stir(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, size = event.x, event.y, event.z + _MIDDLE, 1 if event.kind == "bubble" else 3
    if event.state in ("burst", "landed"):
        splashes.particles.ring(x, y, z, 80 * size, 0.22, "#ffe6fb", flatness=1)
        splashes.particles.scatter(Mote.DROP, 10 * size**2, x, y, z, 260, 0.45, 56 * size, lift=-700)
    if event.state in ("ridden", "laden", "topped_up", "swallowed", "landed"):
        splashes.particles.scatter(Mote.SPARKLE, 3 * size**2, x, y, z, 160 * size, 0.6, 60 * size)
    if event.state == "landed":
        splashes.particles.scatter(Mote.CONFETTI, 70, x, y, z + 120, 560, 1.6, 90, lift=-170)


def _breathe(splashes: Splashes, bubble: ThingView, frame: Frame) -> None:
    if bubble.state == "blown" and frame.tick % 5 == 0:
        splashes.particles.scatter(Mote.BUBBLE, 1, bubble.x, bubble.y, bubble.z + 70, 200, 0.7, 30, lift=120)


LOOKS = {"wand": _wand, "bubble": _bubble, "hoop": _hoop, "great_bubble": _great_bubble}
STIRS = {"bubble": _stir, "great_bubble": _stir}
WAKES = {"great_bubble": _breathe}
