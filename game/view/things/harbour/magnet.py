"""Draws the magnet, and the pulses between it and the tin that it pulls."""

import math

from game.content.level import Level
from game.core.geometry import along, apart, bearing
from game.gfx import shapes, sprites
from game.kinds.harbour.magnet import MagnetView, TinState, TinView
from game.kinds.toys.tool import ToolState
from game.view.effects.particle_sprites import emblem
from game.view.ground_marks import aim_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing, twinkle

_FIELD = "#ff5257"
_BEAK = 66, 40  # px ahead of a duck, and above its feet, at which it holds the magnet
_PULSES = 54  # px apart
_TURNS = 24  # pictures of a pulse


def _magnet(scene: Scene, magnet: MagnetView, level: Level) -> None:
    holder = next((duck.player for duck in scene.moment.now.ducks if duck.tool == magnet.id), None)
    if not holder:
        x, y, z = magnet.x, magnet.y, magnet.z
        scene.lay(sprites.shadow(28, scene.scale), x, y, scene.floor_under(x, y, z))
        sprite = springing(scene, magnet, scene.atlas.sprite("harbour/magnet_up", int(scene.seconds * 8)))
        scene.stand(sprite, x, y, z + 44 + 5 * math.sin(scene.seconds * 3))
        twinkle(scene, magnet, 50)
        return
    duck = scene.moment.duck(holder)
    shiver = 2.5 * math.sin(scene.seconds * 70) * (magnet.state != ToolState.HELD)
    x, y = duck.x + math.cos(duck.facing) * (_BEAK[0] + shiver), duck.y + math.sin(duck.facing) * _BEAK[0] * 0.6
    scene.stand(scene.atlas.sprite("harbour/magnet", 0, duck.facing), x, y, duck.z + _BEAK[1], y + duck.floor)
    if magnet.state == ToolState.WORKING:  # with no tin about, it still shows that it is trying
        for pulse in range(2):
            out = _BEAK[0] + 30 + _PULSES * (1 + pulse - scene.seconds * 4 % 1) * 0.6
            _add_pulse(scene, *along(duck, magnet.angle, out), duck.z + _BEAK[1], magnet.angle + math.pi)


def _add_pulse(scene: Scene, x: float, y: float, z: float, heading: float) -> None:
    turn = round((heading + math.pi / 2) / math.tau * _TURNS) % _TURNS * math.tau / _TURNS
    scene.hang(emblem(shapes.chevron, 15 * scene.scale, _FIELD, turn), x, y, z)


def _tin(scene: Scene, tin: TinView, level: Level) -> None:
    """A cross-hair on what the magnet would pull, and pulses the way that the pull goes."""
    magnet, is_post = scene.moment.thing(scene.moment.now.things[tin.magnet]), tin.is_post
    if tin.state == TinState.SIGHTED:
        holders = (duck.player for duck in scene.moment.now.ducks if duck.tool == magnet.id)
        colour = next((level.tables.character(holder.tag).colour for holder in holders), _FIELD)
        scene.hang(
            aim_mark(scene, 48 if is_post else 96, colour),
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


LOOK = Look(MagnetView, _magnet, sheets=("harbour/magnet",))
TIN_LOOK = Look(TinView, _tin)
