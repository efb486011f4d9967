"""Draws a goal net with its duck's shape and face in it, and arrows while it draws floats in."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite, picture
from game.gfx.cache import cached
from game.kinds.games.goal_net import NET_RADIUS, PULL_REACH, GoalNetView
from game.view.actors.badges import DUCK_SHAPES
from game.view.effects.particle_sprites import emblem
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

COLOURS = {Player.DUSTIN: "#2f62ee", Player.DARLENE: "#ff5c9d"}
_FAN = (-0.6, 0.0, 0.6)  # radians off its opening


def _goal_net(scene: Scene, net: GoalNetView, level: Level) -> None:
    colour = COLOURS[net.player]
    scene.lay(emblem(DUCK_SHAPES[net.player], 84 * scene.scale, colour), net.x, net.y - 30)
    scene.lay(_face(net.player, round(92 * scene.scale)), net.x, net.y - 30)
    sprite = scene.atlas.sprite(f"games/net/{net.player.tag}", 0, net.angle)
    scene.stand(springing(scene, net, sprite), net.x, net.y, net.z, depth=net.y - NET_RADIUS)
    for turn in _FAN if net.pulls else ():
        arrow = emblem(shapes.chevron, 20 * scene.scale, colour, round(net.angle + turn - math.pi / 2, 1))
        for step in range(3):
            gone = (step + scene.seconds * 1.5 % 1) / 3
            scene.lay(arrow, *along(net, net.angle + turn, PULL_REACH + (NET_RADIUS - PULL_REACH) * gone))


@cached
def _face(player: Player, height: int) -> Sprite:
    return sprites.centred(picture(f"icon/{player.tag}", max(1, height)))


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 2.4)
    splashes.celebrate(event.x, event.y, event.z, 60)


LOOK = Look(GoalNetView, _goal_net, on_state=_on_state, sheets=("games/net/",))
