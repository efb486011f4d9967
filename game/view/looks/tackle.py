"""Lifting tackle: the magnet and the tin that it pulls, and cranes."""

import math

from game.content.harbour import CRANE
from game.content.level import Level
from game.frame import ThingView
from game.plane import along, apart, bearing
from game.view import shapes, sprites
from game.view.motes import emblem
from game.view.placing import set_down, springing, twinkle
from game.view.scene import Scene

_FIELD = "#ff5257"
_BEAK = 66, 40  # px ahead of a duck, and above its feet, at which it holds the magnet
_PULSES = 54  # px apart
_TURNS = 24  # pictures of a pulse


def _magnet(scene: Scene, magnet: ThingView, level: Level) -> None:
    holder = next((duck.player for duck in scene.moment.now.ducks if duck.tool == magnet.id), None)
    if not holder:
        x, y, z = magnet.x, magnet.y, magnet.z
        scene.lay(sprites.shadow(28, scene.scale), x, y, scene.plan.floor_under(x, y, z))
        sprite = springing(scene, magnet, scene.atlas.sprite("harbour/magnet_up", int(scene.seconds * 8)))
        scene.stand(sprite, x, y, z + 44 + 5 * math.sin(scene.seconds * 3))
        twinkle(scene, magnet, 50)
        return
    duck = scene.moment.duck(holder)
    shiver = 2.5 * math.sin(scene.seconds * 70) * (magnet.state != "held")
    x, y = duck.x + math.cos(duck.facing) * (_BEAK[0] + shiver), duck.y + math.sin(duck.facing) * _BEAK[0] * 0.6
    scene.stand(scene.atlas.sprite("harbour/magnet", 0, duck.facing), x, y, duck.z + _BEAK[1], y + duck.floor)
    if magnet.state == "working":  # with no tin about, it still shows that it is trying
        for pulse in range(2):
            out = _BEAK[0] + 30 + _PULSES * (1 + pulse - scene.seconds * 4 % 1) * 0.6
            _add_pulse(scene, *along(duck, magnet.angle, out), duck.z + _BEAK[1], magnet.angle + math.pi)


def _add_pulse(scene: Scene, x: float, y: float, z: float, heading: float) -> None:
    turn = round((heading + math.pi / 2) / math.tau * _TURNS) % _TURNS * math.tau / _TURNS
    scene.hang(emblem(shapes.chevron, 15 * scene.scale, _FIELD, turn), x, y, z)


def _tin(scene: Scene, tin: ThingView, level: Level) -> None:
    """A ring on what the magnet would pull, and pulses the way that the pull goes."""
    magnet, is_post = scene.moment.thing(scene.moment.now.things[tin.wire]), tin.look == "bollard"
    if tin.state == "sighted":
        scene.hang(
            sprites.dashed_ring(48 if is_post else 108, _FIELD, int(scene.seconds * 20) % 8, scene.scale),
            tin.x,
            tin.y,
            tin.z + (64 if is_post else 30),
        )
        return
    start, end = (magnet, tin) if is_post else (tin, magnet)
    span = apart(start, end)
    heading = math.atan2(end.y - end.z - start.y + start.z, end.x - start.x)
    for gone in range(70 + int(scene.seconds * 4 % 1 * _PULSES), int(span) - 70, _PULSES):
        z = start.z + (end.z - start.z) * gone / span + _BEAK[1]
        _add_pulse(scene, *along(start, bearing(start, end), gone), z, heading)


def _bollard(scene: Scene, bollard: ThingView, level: Level) -> None:
    set_down(scene, bollard, "harbour/bollard", radius=30)


def _crane(scene: Scene, crane: ThingView, level: Level) -> None:
    set_down(scene, crane, "harbour/crane", radius=CRANE.foot + 22)


def _pallet(scene: Scene, pallet: ThingView, level: Level) -> None:
    """With all that it hangs from."""
    crane, atlas, half = scene.moment.now.things[pallet.wire], scene.atlas, CRANE.pallet
    x, y, z, jib = pallet.x, pallet.y, pallet.z, crane.z + pallet.amount
    scene.lay(sprites.shadow(round(half * 1.2), scene.scale), x, y, scene.plan.floor_under(x, y, z))
    scene.stand(atlas.sprite("harbour/pallet"), x, y, z, y + z - half - 50)
    for bay in range(1, math.ceil((pallet.amount - CRANE.mast) / CRANE.bay) + 1):
        scene.stand(atlas.sprite("harbour/mast"), crane.x, crane.y, jib - bay * CRANE.bay, crane.y + crane.z + 1)
    way = bearing(crane, pallet)
    bays = (along(crane, way, CRANE.bay * bay) for bay in range(-2, round(apart(crane, pallet) / CRANE.bay) + 1))
    for spot in sorted(bays, key=lambda spot: spot[1]):
        scene.hang(atlas.sprite("harbour/jib", 0, way), *spot, jib)
    scene.hang(atlas.sprite("harbour/weight"), *along(crane, way, -2.6 * CRANE.bay), jib - 30)
    scene.hang(atlas.sprite("harbour/pivot"), crane.x, crane.y, jib + 8)
    scene.hang(atlas.sprite("harbour/pivot"), x, y, jib)
    hook = x, y - min(jib - 20, z + 190)
    scene.lines.append([(x, y - jib), hook])
    for side in (-0.9 * half, 0.9 * half):
        scene.lines.append([(x + side, y - z - 0.9 * half), hook, (x + side, y - z + 0.9 * half)])


LOOKS = {"magnet": _magnet, "tin": _tin, "bollard": _bollard, "crane": _crane, "pallet": _pallet}
SHEETS = {"magnet": ("harbour/magnet",), "bollard": ("harbour/bollard",), "crane": ("harbour/",)}
