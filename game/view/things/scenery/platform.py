"""Draws the studs on a platform that a switch raises. The rest is terrain, and is drawn in `view/terrain`."""

from game.content.level import Level
from game.core.frame import ThingView
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.scenery.platform import PlatformView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.wiring import NO_WIRE, wire_of


def add_studs(scene: Scene, slab: ThingView, level: Level) -> None:
    if (wire := wire_of(level, slab.id)) != NO_WIRE and (solid := scene.plan.movers.get(slab.id)):
        top = (solid.top + (scene.plan.ebb - scene.moment.water) * solid.is_tidal) * (1 - scene.sunk_by.get(slab.id, 0))
        stud = emblem(shapes.disc, 11 * scene.scale, WIRE_COLOURS[wire])
        for across, down in ((-30, 0), (30, 0), (0, -24), (0, 24)):  # one large stud would look like a button
            scene.stand(stud, slab.x + across, slab.y + down, top, depth=slab.y - 200)


LOOK = Look(PlatformView, add_studs, badge_at=lambda platform: (0, 60))
