"""What grows in a forest of foam: tufts, sculptures, perches and reeds."""

import math

from game.content.level import Level
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.gfx.cache import cached
from game.view import sprites
from game.view.motes import Mote
from game.view.pixels import chance
from game.view.placing import set_down
from game.view.scene import Scene
from game.view.splashes import Splashes

_SCATTER = 9  # px by which a tuft is drawn off its place, so that no rows show
_SHIVER = 3.5  # px
_OVERHANG = 100  # px by which a tuft counts as nearer than it is, or the bank it grows from would slice it level


def _tuft(scene: Scene, tuft: ThingView, level: Level) -> None:
    if tuft.amount <= 0:
        return
    kind, _, cloud = tuft.look.partition("_")
    name, (across, down, angle) = f"tuft/{kind}", _lie_of(tuft.id)
    frames = scene.atlas.frames(name)
    x, y, z = tuft.x + across, tuft.y + down, tuft.z
    if tuft.state == "thin":
        x += _SHIVER * math.sin(scene.seconds * 40 + tuft.id)
    if cloud:
        z += 5 * math.sin(scene.seconds * 1.6 + tuft.y / 90)
        scene.lay(sprites.shadow(8 + 8 * round(4 * tuft.amount), scene.scale, 0.2), x, y, scene.moment.now.water)
    sprite = scene.atlas.sprite(name, min(frames - 1, math.ceil((1 - tuft.amount) * (frames - 1))), angle)
    figure = scene.stand(sprite, x, y, z, depth=y)
    figure.is_bulky, figure.foot = True, figure.foot + _OVERHANG * scene.scale


@cached
def _lie_of(tuft: int) -> tuple[float, float, float]:
    across, down, turn = (2 * chance(-tuft, draw) - 1 for draw in range(3))
    return across * _SCATTER, down * _SCATTER, turn * math.pi


def _sculpture(scene: Scene, sculpture: ThingView, level: Level) -> None:
    """The last frame of its model is what is left of it. A model with only one shrinks away."""
    name = f"prop/{sculpture.look}"
    last = scene.atlas.frames(name) - 1
    if last:
        frame = last if sculpture.state == "melted" else min(last - 1, int((1 - sculpture.amount) * last))
        radius = 40 if frame == last else sculpture.radius
        set_down(scene, sculpture, name, frame, radius=radius, bob=2).is_bulky = True
    elif sculpture.amount:
        size = 0.3 + 0.7 * sculpture.amount
        sprite = sprites.stretched(scene.atlas.sprite(name), size, size)
        scene.stand(sprite, sculpture.x, sculpture.y, sculpture.z).is_bulky = True


def _perch(scene: Scene, perch: ThingView, level: Level) -> None:
    set_down(scene, perch, "thing/perch", radius=30)


def _reed(scene: Scene, reed: ThingView, level: Level) -> None:
    zigzag = 9 if reed.id % 2 else -9  # or a fence that runs north would be drawn as one straw
    scene.stand(scene.atlas.sprite("thing/reed", reed.id), reed.x + zigzag, reed.y, reed.z)


def _stir(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in ("gone", "melted"):
        x, y, z, size = event.x, event.y, event.z, 1 if event.kind == "tuft" else 6
        splashes.particles.splash(Mote.SUDS, 5 * size, x, y, z + 20, 170, 420, 22 * size)
        splashes.particles.scatter(Mote.BUBBLE, 4 * size, x, y, z + 30, 120, 1.3, 30 * size, lift=150)
        splashes.particles.scatter(Mote.SUDS, 5 * size, x, y, z, 50, 1.6, 36)


def _fizz(splashes: Splashes, thing: ThingView, frame: Frame) -> None:
    """Foam flies from where a jet bites."""
    jets = [duck.stream for duck in frame.ducks if duck.stream and duck.stream.hits == thing.kind]
    for jet in jets if frame.tick % 3 == 0 else ():
        if math.hypot(jet.x - thing.x, jet.y - thing.y) < 1.5 * thing.radius:
            splashes.particles.splash(Mote.SUDS, 1, jet.x, jet.y, jet.z, 260, 460, 20)


LOOKS = {"tuft": _tuft, "sculpture": _sculpture, "perch": _perch, "reed": _reed}
STIRS = {"tuft": _stir, "sculpture": _stir}
WAKES = {"thicket": _fizz, "sculpture": _fizz}
SHEETS = {"thicket": ("tuft/",), "reeds": ("thing/reed",)}
SHEETS_FOR = {"sculpture": lambda sculpture, level: [f"prop/{sculpture.properties.look}"]}
