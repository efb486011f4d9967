"""Gates and passing slabs: terrain that sinks and rises."""

import math

import pygame

from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.gfx.cache import cached_briefly
from game.gfx.pixels import washed
from game.gfx.sprites import shadow
from game.kinds.switches.door import DoorState, DoorView
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene
from game.view.terrain.plan import wire_colour
from game.view.terrain.relief import Relief, lowered
from game.view.terrain.tide import drop_of

SUNK_DEPTH = 16  # map px under the water at which a sunken gate shows


def add_movers(scene: Scene, still: list[Relief]) -> list[Relief]:
    """Returns what stands above the water, since it can hide figures."""
    pieces: dict[int, list[Relief]] = {}
    for chunk in scene.chunks:
        for mover_id, relief in chunk.movers.items():
            pieces.setdefault(mover_id, []).append(relief)
    standing, rects = [], [relief.rect for relief in still]
    for mover_id, reliefs in sorted(pieces.items()):
        share, mover = scene.sunk_by.get(mover_id), scene.plan.movers[mover_id]
        travel = mover.top
        if isinstance(door := scene.moment.now.things.get(mover_id), DoorView):
            share, travel = scene.moment.thing(door).openness, mover.top - mover.bottom
            _add_posts(scene, door)
        if share is None:
            continue
        tide = drop_of(scene.plan, scene.moment.water, scene.scale) if mover.is_tidal else 0
        drop = max(tide, round(share * travel * scene.scale))
        for relief in reliefs:
            rect = relief.rect.move(0, drop)
            if drop:
                drowned = _drowned(relief, scene.plan.palette.water[0])
                scene.sunken.append((drowned, rect.move(0, round(SUNK_DEPTH * scene.scale * share))))
            if share < 1 and (dry := lowered(relief, drop, tuple(still[at] for at in rect.collidelistall(rects)))):
                standing.append(dry)
    scene.standing += [(relief.image, relief.rect) for relief in standing]
    return standing


def _add_posts(scene: Scene, door: DoorView) -> None:
    gate = scene.plan.movers[door.id]
    grain, sill = gate.grain, gate.bottom
    post = scene.atlas.sprite(f"thing/gate_post/{wire_colour(door.wire)}", door.state == DoorState.OPEN)
    for end in (-1, 1):
        reach = end * (grain.length / 2 + 6)
        x, y = grain.x + reach * math.cos(grain.angle), grain.y + reach * math.sin(grain.angle)
        scene.lay(shadow(32, scene.scale), x + 6, y + 6)
        scene.stand(post, x, y + 14, sill + 14)
    if door.openness < 0.5:
        z = sill + (gate.top - sill) * (1 - scene.moment.thing(door).openness)
        colour = WIRE_COLOURS[wire_colour(door.wire)]
        scene.stand(emblem(shapes.disc, 33 * scene.scale, "#ffffff", 0, colour), grain.x, grain.y, z)
        scene.stand(emblem(shapes.padlock, 23 * scene.scale, colour), grain.x, grain.y + 0.1, z)


@cached_briefly
def _drowned(relief: Relief, water: str) -> pygame.Surface:
    return washed(relief.image, water, 0.45, 0.4)
