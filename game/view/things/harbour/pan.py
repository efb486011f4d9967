"""Draws a pan of the scales, with the beam that it hangs from and a dot for each unit of its load."""

from game.content.level import Level
from game.gfx import shapes, sprites
from game.kinds.harbour.pan import PAN_HALF, PanView
from game.view.effects.particle_sprites import bead, emblem
from game.view.ground_marks import LANDING, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.flock.work_place import SHEETS, draw_ghosts, react

_CHAINS = 190.0  # px from a pan up to the beam
_ALOFT = 30.0  # px above the floor from which it is tied to the spot beneath it
_BEAM_BEADS, _POST_BEAD = 30, 14.0  # how many; px between them
_BRASS, _HEAVIER, _LIGHTER = "#ffc928", "#f0453f", "#3f86f5"


def _pan(scene: Scene, pan: PanView, level: Level) -> None:
    x, y, z = pan.x, pan.y, pan.z
    floor = scene.floor_under(x, y, z)
    scene.lay(sprites.shadow(round(PAN_HALF * 1.2), scene.scale, 0.8), x, y, floor)
    if z - floor > _ALOFT:
        scene.lay(landing_mark(scene, round(PAN_HALF)), x, y, floor)
        for side in (-0.7 * PAN_HALF, 0.7 * PAN_HALF):
            add_beads(scene, x + side, y + 0.7 * PAN_HALF, floor, z, LANDING)
    scene.stand(scene.atlas.sprite("harbour/pan"), x, y, z, y + z - PAN_HALF - 50)
    draw_ghosts(scene, pan, pan.spots, z)
    scene.lines.append([(x - PAN_HALF - 8, y - z), (x, y - z - _CHAINS), (x + PAN_HALF + 8, y - z)])
    other = scene.moment.now.things.get(pan.other)
    if isinstance(other, PanView):
        if pan.id < other.id:
            _beam(scene, pan, scene.moment.thing(other))
        weight = emblem(shapes.disc, 13 * scene.scale, _HEAVIER if pan.weight > other.weight else _LIGHTER)
        for unit in range(pan.weight):
            scene.hang(weight, x + 27 * (unit - (pan.weight - 1) / 2), y + PAN_HALF + 40, z)


def _beam(scene: Scene, one: PanView, other: PanView) -> None:
    x, y, z = (one.x + other.x) / 2, (one.y + other.y) / 2, (one.z + other.z) / 2 + _CHAINS
    brass, ground = bead(13 * scene.scale, _BRASS, _BRASS), scene.floor_under(x, y, z)
    for height in range(round(ground), round(z), round(_POST_BEAD)):
        scene.stand(brass, x, y - PAN_HALF + 8, height - (PAN_HALF - 8) * (height - ground) / (z - ground))
    for step in range(_BEAM_BEADS + 1):
        share = step / _BEAM_BEADS
        along = (a + (b - a) * share for a, b in zip((one.x, one.y, one.z), (other.x, other.y, other.z), strict=True))
        at_x, at_y, at_z = along
        scene.hang(brass, at_x, at_y, at_z + _CHAINS)
    scene.hang(scene.atlas.sprite("harbour/pivot"), x, y, z)


LOOK = Look(PanView, _pan, on_state=react, sheets=("harbour/pan", "harbour/pivot", *SHEETS))
