"""Draws the raft, with an arrow in each duck's colour for the way that its jet pushes."""

import math

import numpy as np

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, bearing
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import mix, painted, ramp, rgb
from game.gfx.shapes import square_of
from game.kinds.toys.jet_raft import RADIUS, JetRaftEvent, JetRaftState, JetRaftView
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

_SPRITE = "float/raft"
_ARROW_TURNS, _ARROW_SIZE = 24, 34  # pictures in a full turn, and px from its middle
_ARROW_OUT, _ARROW_STEP = RADIUS + 30, 30  # px from the raft's middle, and more for each player's number
_WAKE_SPEED = 60.0  # px/s


def _draw(scene: Scene, raft: JetRaftView, level: Level) -> None:
    sprite = springing(scene, raft, sprites.with_shadow(scene.atlas.sprite(_SPRITE), scene.scale))
    scene.stand(sprite, raft.x, raft.y, raft.z + 1.6 * math.sin(scene.seconds * 2.1), raft.y - 1.4 * RADIUS)
    for duck in scene.moment.now.ducks:
        if raft.state == JetRaftState.SAILING and duck.stream:
            push = bearing(duck.stream, duck)
            colour = level.tables.character(duck.player.tag).colour
            arrow = _arrow(round(push / math.tau * _ARROW_TURNS) % _ARROW_TURNS, colour, scene.scale)
            scene.lay(arrow, *along(raft, push, _ARROW_OUT + _ARROW_STEP * duck.player))


@cached
def _arrow(turn: int, colour: str, scale: float) -> Sprite:
    x, y = square_of(2 * _ARROW_SIZE * scale, _ARROW_SIZE)
    angle = math.tau * turn / _ARROW_TURNS
    ahead, aside = x * math.cos(angle) + y * math.sin(angle), np.abs(y * math.cos(angle) - x * math.sin(angle))
    inset = np.minimum(7 - np.abs(ahead + aside - 12) * 0.7, 22 - aside)
    return sprites.centred(painted(mix(rgb(colour), rgb("white"), ramp(inset, 0.6, -0.6)), ramp(inset, -3.6, -2.4)))


def _wake(splashes: Splashes, raft: JetRaftView, frame: Frame) -> None:
    if frame.tick % 10 == 0 and math.hypot(raft.vx, raft.vy) > _WAKE_SPEED:
        splashes.ripples.poke(raft.x, raft.y, RADIUS, 0.4)


def _bump(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == JetRaftEvent.BUMPED:
        splashes.plunge(event.x, event.y, 1.2)


LOOK = Look(JetRaftView, _draw, on_state=_bump, on_tick=_wake, sheets=(_SPRITE,))
