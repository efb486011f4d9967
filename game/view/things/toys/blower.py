"""Draws a blower, and its breeze at the height at which it holds a duck."""

import math

from game.content.level import Level
from game.core.command import Player, Vec
from game.core.geometry import along
from game.gfx import shapes
from game.gfx.pixels import chance
from game.kinds.toys.blower import BLOWER, BlowerState, BlowerView, half_width
from game.view.effects.particle_sprites import bead, soap_bubble
from game.view.effects.telegraph_strokes import glaze, pointing
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.placing import set_down

BREEZE_HEIGHT = 66  # px
GUSTS, EDGE_BEADS = 44, 30
WASH = (235, 250, 255, 96)
EMPTY, LIFTING = "#bfeaff", "#8df0a4"


def _blower(scene: Scene, blower: BlowerView, level: Level) -> None:
    is_on = blower.state == BlowerState.MANNED
    set_down(scene, blower, "thing/blower", int(scene.seconds * 20 * is_on), radius=44)
    if not is_on:
        return
    reach, colour = BLOWER.properties_in(level, blower.id).reach, LIFTING if blower.is_lifting else EMPTY
    corners = (60, -1), (reach * 0.12, -1), (reach, -1), (reach, 1), (reach * 0.12, 1), (60, 1)
    arrow, edge = (
        pointing(shapes.chevron, 17 * scene.scale, colour, blower.angle),
        bead(7 * scene.scale, "white", colour, 0),
    )
    motes = [
        (edge, (step + scene.seconds * 9 % 1) / EDGE_BEADS, side) for step in range(EDGE_BEADS) for side in (-1.0, 1.0)
    ]
    for number in range(GUSTS):
        sprite = arrow if number % 2 else soap_bubble((8 + number % 3 * 3) * scene.scale)
        motes.append((sprite, (scene.seconds * 0.6 + number * 0.618) % 1, 1.7 * chance(number, 1) - 0.85))
    glaze(scene, [([_spot(blower, ahead, side) for ahead, side in corners], WASH)])
    for sprite, blown, side in motes:
        scene.hang(sprite, *_spot(blower, 60 + blown * (reach - 60), side), 0)
    if blower.is_lifting:
        _tie_the_flyer_to_its_ring(scene, blower, level)


def _tie_the_flyer_to_its_ring(scene: Scene, blower: BlowerView, level: Level) -> None:
    """A hover is too low for the beads that a high flight gets, and it is the ring that has to miss things."""
    for player in Player:
        if scene.moment.duck(player.partner).riding == blower.id:
            duck = scene.moment.duck(player)
            add_beads(scene, duck.x, duck.y, duck.floor, duck.z, level.tables.character(player.tag).colour)


def _spot(blower: BlowerView, ahead: float, side: float) -> Vec:
    """Return where a point of the breeze is drawn. `side` runs from -1 at one edge to 1 at the other."""
    (x, y), aside = along(blower, blower.angle, ahead), side * half_width(ahead) * min(1.0, ahead / 130)
    return x - math.sin(blower.angle) * aside, y + math.cos(blower.angle) * aside - blower.z - BREEZE_HEIGHT


LOOK = Look(BlowerView, _blower)
