"""Draws Dozer with a ticklish nose: who is to tickle him, where to stand, and where the sneeze would take a duck."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, on_arc
from game.gfx import shapes
from game.kinds.dog.dog import DogState
from game.kinds.dog.sneezer import NOSE, RISE, SPREAD, SneezerView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.effects.telegraph_strokes import pointing
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state
from game.view.things.dog.dream import add_dream

_ARROWS, _ARROWS_AT = 5, 230  # how many show where to stand, and px from his middle
_DOT_SPACING = 56  # px
_DREAM = (190, 230)  # px to his side and above his feet: low, since he is lying down
_SNEEZED = Scatter(Mote.BUBBLE, number=10, speed=300, life=0.9, around=50, lift=90, above=90)


def _sneezer(scene: Scene, dozer: SneezerView, level: Level) -> None:
    add_dozer(scene, dozer, level)
    if scene.moment.now.cutscene or dozer.state not in (DogState.ASLEEP, DogState.STIRRING, DogState.BARK_WINDUP):
        return
    for player, side in zip([dozer.dreams_of] if dozer.dreams_of else Player, (-1, 1), strict=False):
        add_dream(scene, dozer, level, player, "spray", (side * _DREAM[0], _DREAM[1]))
    if not dozer.arcs:
        _show_where_to_stand(scene, dozer, level)
    for player, end in dozer.arcs:
        duck, colour = scene.moment.duck(player), level.tables.character(player.tag).colour
        # A mark on the water goes behind a pillar. Drawn over it, it would seem to be on it.
        (scene.lay if end[2] < 1 else scene.hang)(landing_mark(scene, 70), *end)
        count = round((math.dist((duck.x, duck.y), end[:2]) + RISE) / _DOT_SPACING)
        for dot in range(1, count):
            share = (dot + scene.seconds * 1.5 % 1) / count
            bead = emblem(shapes.disc, (6 + round(4 * math.sin(math.pi * share))) * scene.scale, colour)
            scene.stand(bead, *on_arc((duck.x, duck.y, duck.z), end, RISE, share))


def _show_where_to_stand(scene: Scene, dozer: SneezerView, level: Level) -> None:
    colour = level.tables.character(dozer.dreams_of.partner.tag).colour if dozer.dreams_of else "white"
    for number in range(_ARROWS):
        way = NOSE + SPREAD * ((2 * number + 1) / _ARROWS - 1)
        arrow = pointing(shapes.chevron, 26 * scene.scale, colour, way)
        scene.lay(arrow, *along(dozer, way, _ARROWS_AT + scene.seconds * 50 % 50), dozer.z)


def _answer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    answer_state(splashes, event, frame)
    if event.state == DogState.SHAKING:
        for puff in range(3):
            x, y = along(event, NOSE, 140 + 110 * puff)
            splashes.particles.scatter(_SNEEZED, x, y, event.z)
            splashes.particles.ring(x, y, event.z + 80, 140 + 70 * puff, 0.45, "#ffffff", puff * 0.08)


LOOK = Look(SneezerView, _sneezer, on_state=_answer, sheets=ROAMING_SHEETS)
