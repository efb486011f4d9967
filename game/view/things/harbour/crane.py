"""Draws a crane's foot, and its pallet with the mast and jib that it hangs from."""

import math

from game.content.level import Level
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.gfx import sprites
from game.kinds.harbour.crane import CRANE_SIZE, CraneView, PalletView
from game.view.effects.particle_sprites import bead
from game.view.ground_marks import DANGER, LANDING, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.placing import set_down

_ALOFT = 60.0  # px above the floor from which a load is tied to the spot beneath it


def draw_foot(scene: Scene, crane: CraneView, level: Level) -> None:
    set_down(scene, crane, "harbour/crane", radius=CRANE_SIZE.foot + 22)


def _pallet(scene: Scene, pallet: PalletView, level: Level) -> None:
    """With all that it hangs from."""
    crane, atlas, half = scene.moment.now.things[pallet.crane], scene.atlas, CRANE_SIZE.pallet
    x, y, z, jib = pallet.x, pallet.y, pallet.z, crane.z + pallet.mast
    floor = scene.floor_under(x, y, z)
    scene.lay(sprites.shadow(round(half * 1.2), scene.scale, 0.55), x, y, floor)
    if z - floor > _ALOFT:
        add_beads(scene, x, y, floor, z - half, LANDING)
        if pallet.look == "pallet":  # beside a stamp, gold rings are where its form will land
            for side in (-0.9 * half, 0.9 * half):
                add_beads(scene, x + side, y + 0.9 * half, floor, z, LANDING)
            scene.lay(landing_mark(scene, round(half)), x, y, floor)
    scene.stand(atlas.sprite(f"harbour/{pallet.look}"), x, y, z, y + z - half - 50)
    if pallet.is_at_full_stretch:
        _show_the_end_of_its_reach(scene, crane, pallet)
    for bay in range(1, math.ceil((pallet.mast - CRANE_SIZE.mast) / CRANE_SIZE.bay) + 1):
        scene.stand(atlas.sprite("harbour/mast"), crane.x, crane.y, jib - bay * CRANE_SIZE.bay, crane.y + crane.z + 1)
    way = bearing(crane, pallet)
    bays = (
        along(crane, way, CRANE_SIZE.bay * bay) for bay in range(-2, round(apart(crane, pallet) / CRANE_SIZE.bay) + 1)
    )
    for spot in sorted(bays, key=lambda spot: spot[1]):
        scene.hang(atlas.sprite("harbour/jib", 0, way), *spot, jib)
    scene.hang(atlas.sprite("harbour/weight"), *along(crane, way, -2.6 * CRANE_SIZE.bay), jib - 30)
    scene.hang(atlas.sprite("harbour/pivot"), crane.x, crane.y, jib + 8)
    scene.hang(atlas.sprite("harbour/pivot"), x, y, jib)
    hook = x, y - min(jib - 20, z + 190)
    scene.lines.append([(x, y - jib), hook])
    for side in (-0.9 * half, 0.9 * half):
        scene.lines.append([(x + side, y - z - 0.9 * half), hook, (x + side, y - z + 0.9 * half)])


def _show_the_end_of_its_reach(scene: Scene, crane: ThingView, pallet: PalletView) -> None:
    post, way = bead(7 * scene.scale, "#ffffff", DANGER), bearing(crane, pallet)
    for step in range(-5, 6):
        scene.hang(post, *along(crane, way + step * 0.07, apart(crane, pallet) + CRANE_SIZE.pallet + 30), pallet.z)


LOOK = Look(CraneView, draw_foot, sheets=("harbour/",))
PALLET_LOOK = Look(PalletView, _pallet)
